## Budgets

setting-stat_points = stat_points
    .about = the points for a new character's stats: 18 to 90, `rolled` (9d10) or `fast` (nine d10 to place)
option-either = { $option } takes a whole number from { $min } to { $max } or one of { $choices }, not "{ $typed }".
cmd-character-check = See how a character's points stand with the budgets of creation
    .name = Which, with commas; by default your active one
    .waive = GM: accept the sheet as it is, so that it lists nothing more
budgets-kept = { $name } is within the budgets
budgets-not-kept = { $name } does not match the budgets
budgets-waived = The GM has waived the budgets for { $name }
budgets-as-it-stands = { $name }'s points, as the sheet stands
budgets-several = The budgets of { $names }
budgets-tally = { $spent } of { $allowed } points
budgets-tally-unrolled = { $spent } points
budgets-points = { $points } { $step ->
        [stats] stat
        [career] career
       *[pickup] pick-up
    } { $points ->
        [one] point
       *[other] points
    }
budgets-unspent = { $points } unspent
budgets-overspent = { $points } too many
budgets-no-role = no role
budgets-unrolled = the stats are not rolled yet
budgets-out-of-range = { $stat } is not within { $min } to { $max }
budgets-misplaced = the stats are not the rolled { $rolled }
budgets-no-ability = { $skill } needs at least 1
budgets-anothers = { $skill } is another role's ability
budgets-reminder = For { $check }: { $advice }
budgets-basis = This is only advice. IP, implants and the lifepath do not count.
budgets-no-record = This sheet has no record of its creation, so all that is on it is counted here, and it lists none of this itself.
budgets-button-waive = Waive (GM)

## The guided build

cmd-character-build = Make a character step by step, or go on where you left off
    .name = A character to go on with; by default your unfinished one, or else a new one
step-role = Role
step-stats = Stats
step-career = Career skills
step-pickup = Pick-up skills
step-funds = Funds
step-cyberware = Cyberware
step-gear = Gear
step-lifepath = Lifepath
build-first = A character of your own
build-about = Pick a role and give a name. Stats, skills, money, cyberware, gear and a past follow, each with a suggestion to start from. Every step is saved, and { $command } takes you back to it.
build-title = { $name }: { $step } ({ $number }/{ $count })
build-pick-role = Pick a role…
build-raise = Raise by 1…
build-lower = Lower by 1…
build-browse = Look at…
build-buy = Buy…
build-shelf-from = { $kind }, from { $first } on
build-button-begin = Build step by step
build-button-mend = Spend the points
build-button-suggest = Suggest
build-button-type = Type
build-button-real-dice = Real dice
build-button-back = Back
build-button-next = Next: { $step }
build-button-finish = Finish
build-hint-role = The role decides the special ability and the career skills. Another role gives their points back.
build-hint-stats = Each stat goes from { $min } to { $max }. INT and REF also give the pick-up points.
build-hint-fast = Nine dice become the nine stats. Type puts them in another order.
build-hint-career = A point is a level, up to 10. The first skill is the special ability, which sets the income.
build-hint-choice = For { $listed }, you may type in { $others }.
build-any-of-stat = other { $stat } skills
build-hint-pickup = Type takes any skill. The native language is free, as in: Language (English) { $level }.
build-hint-funds = One d6 gives one or two months' income. A 5 or 6 on another means no job.
build-hint-gear = What you start with takes no licence, and armor is put on. Ammunition comes with { $buy }.
build-hint-cyberware = It costs its price and some Humanity, with no surgery. Options appear once you have their host. A patron pays for { $amount } of it, and owns you for that.
build-hint-lifepath = A past is optional. It gives contacts, and perhaps money, debts or skills. Nothing counts until you accept it.
build-shelf-body = body
build-button-patron = Sign on with a patron
build-patronage = The patron pays { $amount } more.
build-signed-on = { $name } signs on with a patron, for { $amount } of cyberware
build-implant = { $price }, Humanity -{ $loss }
build-last-humanity = { $item } could take the last Humanity. Pick something smaller, or risk it with `/cyberware add`.
build-income = { $ability } { $level } earns { $amount } a month.
build-money = { $money } to spend
build-points-form = { $step }: { $points } points
build-form-skills = A line for each, such as: Driving 3
build-form-rolled = Nine d10
build-form-fast = Nine d10, with each 1 or 2 rolled again
build-form-funds = Two d6: for the savings, and for the job
build-took-role = { $name } takes the role { $role }
build-rolled-stats = { $name } rolls for stats: { $faces }{ $typed ->
        [yes] {" "}(typed in)
       *[no] {""}
    }
build-rolled-funds = { $name } starts with { $amount } and { $employed ->
        [yes] a job
       *[no] no job
    } (dice { $savings } and { $job }{ $typed ->
        [yes] , typed in
       *[no] {""}
    }: { $months } × { $income })
build-purchase = { $item } ({ $price })
build-bought = { $name } buys { $items }
build-is-finished = { $name } is finished. To go on all the same, type `/character build` with the option `name`.
build-needs-role = Suggestions go by the role. Go back and pick one.
build-needs-ability = Funds go by the level of the special ability. Go back to the career skills and give it at least 1.
build-nothing-to-roll = There is nothing left to roll in this step. `/character build` shows where you are.
build-nothing-to-suggest = Nothing more that is usual for this role can be had for { $money }. Pick from the menu, or go back for your funds.
faces-impossible = Give what each die showed: { $count } numbers from { $min } to { $max }, with spaces between them.

## Fast NPCs

npc-rolled = each one is rolled{ $veteran ->
        [yes] {" "}with more skills
       *[no] {""}
    }
