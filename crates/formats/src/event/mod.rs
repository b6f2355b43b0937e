//! Duplicate events: travellers in CSV, PBN, LIN and USEBIO.
