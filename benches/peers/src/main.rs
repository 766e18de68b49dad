//! Prints `PEER SECONDS` for parsing, rolling and formatting the expression that it is given.

#[path = "../../targets/timing.rs"]
mod timing;

use tyche::dice::roller::FastRand;
use tyche::expr::Describe;

fn main() {
    let text = std::env::args().nth(1).expect("an expression");

    let in_caith = text.replace("kh", "K");
    let seconds = timing::seconds_per_call(|| {
        let roller = caith::Roller::new(&in_caith).expect("caith parses it");
        roller.roll().expect("caith rolls it").to_string()
    });
    println!("caith {seconds}");

    let mut roller = FastRand::default();
    let seconds = timing::seconds_per_call(|| {
        let expr: tyche::Expr = text.parse().expect("tyche parses it");
        let rolled = expr.eval(&mut roller).expect("tyche rolls it");
        let total = rolled.calc().expect("tyche adds it up");
        format!("{} = {total}", rolled.describe(None))
    });
    println!("tyche {seconds}");
}
