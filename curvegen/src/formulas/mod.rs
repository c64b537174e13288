//! The `formulas` stage.
