//! Movements: who sits where, and plays which boards, in a duplicate event.
