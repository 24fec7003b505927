//! Reads a file into evidence. `kinds` is the way in.

mod access;
mod binary_keys;
mod columns;
mod command;
mod console;
mod containers;
mod dump;
mod events;
mod form;
mod group_table;
mod json_records;
mod kinds;
mod labels;
mod line_format;
mod lines;
mod noise;
mod other_output;
mod printed;
mod scan;
mod separator;
mod spacing;
mod table_header;
mod topic_table;
mod uniform;
mod unlabelled;

pub use kinds::contents;
pub use line_format::LineFormat;
