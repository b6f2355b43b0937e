//! Comparison points: matchpoints, IMPs, victory points and rankings.
