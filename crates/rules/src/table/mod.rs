//! A deal under way, and what each seat may see of it.
