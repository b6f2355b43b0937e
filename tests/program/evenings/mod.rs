//! `score` and `convert` on logs and CSV files.
