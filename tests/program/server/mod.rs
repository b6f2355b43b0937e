//! `serve`, `tables` and `backup`, over a real socket and a real store.
