//! The `ir` stage.
