//! The pages of the panel's controls.

use crate::rules::keywords;

keywords! {
    #[derive(Default)]
    pub enum Page("page") {
        #[default]
        Turn = "turn",
        Move = "move",
        More = "more",
    }
}
