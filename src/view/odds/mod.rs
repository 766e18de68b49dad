//! Odds in words and charts.
