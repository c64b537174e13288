//! The `backend` stage.
