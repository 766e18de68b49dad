//! Imports in words.
