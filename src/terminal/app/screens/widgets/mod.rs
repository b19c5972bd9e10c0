//! The pieces that screens are made of.

pub mod caption;
pub mod glossary;
pub mod list;
pub mod menu;
pub mod output;
pub mod page;
pub mod post;
pub mod prompt;
pub mod steps;
pub mod walkthrough;
