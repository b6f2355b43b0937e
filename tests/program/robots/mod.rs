//! `solve`, and `deal` with robots.
