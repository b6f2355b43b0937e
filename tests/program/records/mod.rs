//! `check`, `convert`, `deal` and `score` on PBN and LIN.
