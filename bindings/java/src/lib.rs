//! The native methods of the Java class `curvegen.Native`.

mod boundary;
mod convert;
mod curves;
mod elements;
mod footprint;
mod random;
mod words;
