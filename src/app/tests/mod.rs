mod commands;
mod editing;
mod keeping;
mod lessons;
