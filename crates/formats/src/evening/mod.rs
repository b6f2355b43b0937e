//! An evening at one table: the log, its CSV form, and the sheet as JSON.
