## Statements

calendar-income = income
calendar-balance = has { $balance }
calendar-discharged = leaves hospital
calendar-hospital = { $days ->
        [one] a day
       *[other] { $days } days
    } in hospital
calendar-studied = gains { $points } IP by study{ $done ->
        [yes] , and has learned all that it can teach
       *[no] {""}
    }
money-debt = owes { $amount }{ $count ->
        [0] {""}
       *[other] {" "}(lapsed: { $lapsed })
    }
money-for-upkeep = upkeep
money-for-debt = debt repaid
money-for-hospital = hospital
money-for-medical = medical care
treatment-hospital = hospital care
service-utilities = utilities
service-cell_phone = cell phone
service-landline = landline
service-trauma_team = Trauma Team
service-health_plan = health plan

## Improvement points

setting-ip = ip
    .about = whether awarded IP are tied to a skill, or go into a pool
cmd-ip = Improvement points: earn them, and raise skills with them
cmd-ip-award = Award IP: 1-3 for steady use of a skill, 4-6 for clever use, 7-9 for decisive use
    .amount = How many; a minus takes them back
    .character = Who gets them; several with commas, or party
    .skill = The skill that earned them
    .teacher = For a lesson of 1 to 5 IP: who gives it
cmd-ip-spend = Buy the next level of a skill
    .skill = Which skill
cmd-ip-study = Study a skill alone, for 1 IP on each day that passes, up to level 2
    .skill = Which skill
    .stop = Stop studying
cmd-ip-show = A character's IP, with buttons for the levels that they pay for
ip-button-show = IP
ip-offer = { $skill } { $level } for { $cost } IP
ip-progress = { $has } of { $cost } IP for level { $level }
ip-unusable = { $has } IP, and cannot be raised now
ip-in-pool = For any skill: { $points } IP
ip-total = { $name } has { $points } IP
ip-hint = A GM awards IP with `/recap` or `/ip award`. `/ip spend` buys a level, and `/ip study` earns the first two.
ip-awarded = { $name } { $gained ->
        [yes] gains
       *[no] loses
    } { $points } IP{ $tied ->
        [yes] {" "}in { $skill }
       *[no] {""}
    }
ip-awarded-each = { $points } IP each { $gained ->
        [yes] for
       *[no] from
    } { $names }
ip-spent = { $name } raises { $skill } to { $level }
ip-spent-working = 10 × { $base } × multiplier { $multiplier } = { $cost } IP · { $left } left for it
ip-studies = { $name } is studying { $skill }
ip-studies-nothing = { $name } is studying nothing
ip-study-gives = Each day that passes gives 1 IP. After { $days ->
        [one] one day
       *[other] { $days } days
    } they pay for level { $level }, and the study ends.
ip-study-or-stop = Give a `skill` to study, as in `/ip study skill:Driving`, or else `stop:true`.
ip-needs-amount = Give an `amount` other than 0: `3` awards IP, and `-3` takes them back.
ip-needs-skill = Here IP are tied to the skill that earned them. Add one, as in `skill:Handgun`, or play with `/rules set setting:ip value:pool`.
ip-lesson-needs-skill = A lesson is in one skill. Add it, as in `skill:Handgun`.
ip-needs-subject = { $skill } is learned one subject at a time. Add it in brackets, as in `Language (German)`.
ip-not-for-stats = Stats cannot be raised with IP. Name a skill.
ip-offer-is-old = { $skill } has changed since that button was made. `/ip show` has the present ones.
ip-dead = { $name } is dead, and learns no more. Name someone else.
ip-mastered = { $name } has { $skill } at 10, which is the highest level. Choose another skill.
ip-anothers-ability = { $skill } is another role's special ability, so { $name } cannot raise it. Choose another skill.
ip-too-few = That takes { $needed } IP, and { $name } has { $has } for it. `/ip show` lists them, and a GM awards more.
ip-too-many = A skill or the pool holds { $most } IP at most. Award fewer.
ip-nothing-to-study = Study goes only as far as level { $level }, and { $name } has that in { $skill }, or the IP for it. More comes from use or from a teacher.
ip-no-lesson = A lesson gives 1 to { $most } IP. Change `amount`, or leave `teacher` out.
ip-teacher-no-better = A teacher must be better at { $skill } than { $name } is. Name another.
ip-beyond-teacher = This teacher teaches up to level { $most }, the mean of their { $skill } and Teaching, and { $name } has reached that. Name a better one.

## Jobs and upkeep

cmd-life = Life between fights: work, upkeep, hospital, Reputation and special abilities
cmd-life-job = Show what a character's work pays, or as a GM hire and fire
    .character = Whose job; several with commas, or party. By default your active one
    .status = GM: whether they have work from now on
job-employed = employed
job-unemployed = unemployed
job-earns = { $name } works for { $amount } a month
job-none = { $name } is unemployed
job-several = The work of { $names }
job-would-pay = A job would pay { $amount } a month. A GM hires with `/life job status:employed`.
job-no-ability = Pay goes by the level of a role's special ability, and this sheet has none.
job-button-hire = Hire
job-button-fire = Dismiss
cmd-life-upkeep = Show or choose how a character lives, which is billed every 30th day
    .character = Whose upkeep; several with commas, or party. By default your active one
    .housing = Where they sleep
    .rooms = How many rooms an apartment or a house has; by default 1
    .zone = The part of town, which multiplies the rent; by default moderate
    .food = What they eat
    .services = All that they subscribe to, such as: utilities, cell phone, Trauma Team. Or none
    .repay = Pay off as much of the debt as they can, now
    .debt = GM: set what they owe; 0 forgives it
housing-none = none
housing-coffin = coffin
housing-hotel = hotel
housing-apartment = apartment
housing-house = house
district-combat = combat zone
district-moderate = moderate zone
district-corporate = corporate zone
district-executive = executive zone
food-none = none
food-kibble = kibble
food-prepack = prepack
food-good_prepack = good prepack
food-fresh = fresh food
upkeep-title = { $name } lives on { $amount } a month
upkeep-several = The upkeep of { $names }
upkeep-home = { $housing }{ $rooms ->
        [0] {""}
        [one] {" "}with 1 room
       *[other] {" "}with { $rooms } rooms
    }, { $zone }
upkeep-outlook = Income { $income } - upkeep { $upkeep } = { $left }, next { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }
upkeep-hint = Choose how they live, as in `/life upkeep housing:apartment rooms:2 food:prepack services:utilities`.
upkeep-repaid = { $name } repays { $amount }
upkeep-button-repay = Repay now
upkeep-nothing-to-repay = There is no debt, or no money to repay it with. `/money` shows both.
upkeep-unknown-service = "{ $typed }" is no service. Give `none`, or some of these with commas between them: { $names }.
upkeep-no-rooms = Only an apartment or a house has rooms. Choose one as `housing`, or leave `rooms` out.
upkeep-negative-debt = A debt cannot be below 0. Give `0` to forgive it.

## Hospital

cmd-life-hospital = Go to hospital, or buy other medical care
    .service = What is wanted; by default a stay until they are healed
    .roll = Your real d6, for the Trauma Team's minutes
    .location = For a cloned limb: which one; by default the first that is lost
procedure-stay = stay in hospital
procedure-discharge = leave hospital
procedure-clinic = a clinic visit
procedure-nanotech = nanotech
procedure-trauma_team = Trauma Team
hospital-admitted = { $name } is in hospital, and stable
hospital-discharged = { $name } leaves hospital
hospital-untreated = The wounds heal no further until a medic uses `/treat`, or after `/life hospital service:clinic`.
hospital-paid = { $name } pays { $price } for { $what }
hospital-stay = Healing takes { $days ->
        [one] one day
       *[other] { $days } days
    }{ $intensive ->
        [0] {""}
       *[other] {" "}({ $intensive } in intensive care)
    } { $insured ->
        [yes] and the health plan pays.
       *[no] and costs { $bill }.
    }
hospital-billed-daily = Each day is billed as it passes, and what cannot be paid becomes a debt.
hospital-button-pass = GM: pass { $days ->
        [one] a day
       *[other] { $days } days
    }
hospital-button-revive = GM: try to revive
hospital-team-arrives = A Trauma Team reaches { $name } in { $minutes } minutes
hospital-team-finds-dead = { $name } is dead, { $hope ->
        [yes] but may yet be revived
       *[no] and it is too late
    }
hospital-team-working = d6 [{ $d6 }{ $typed ->
        [yes] , typed
       *[no] {""}
    }] + 1 · { $free ->
        [yes] the account pays
       *[no] { $bill } without an account
    }
hospital-no-roll = Only `service:trauma_team` takes a `roll`. Leave it out.
unfit-in_fight = { $name } is still in a fight. Take them out with `/fight leave` first, or end it.
unfit-unhurt = { $name } has no wounds to treat. Name someone who has as `character`.
unfit-admitted = { $name } is in hospital already. `/life hospital` shows for how long.
unfit-not_admitted = { $name } is not in hospital. `/life hospital` admits them.
unfit-too_ill = { $name } is mortally wounded, and needs a bed. `/life hospital` shows for how long.
unfit-treated = { $name } has had as good a treatment already. Let days pass with `/calendar advance`.
unfit-untreated = Nanotech helps only the treated. Get { $name } to a hospital, a clinic or a medic first.
unfit-has_nanotech = { $name } has nanotech at work already, and more does no good. Let days pass.
unfit-no_limb_lost = { $name } has lost no such limb. `/character show` tells which are gone.

## Reputation and special abilities

cause-retry = retry
cmd-life-reputation = Roll whether a stranger has heard of a character, or as a GM award Reputation
    .level = GM: the new Reputation. 1 witnesses, 4 the district, 7 the news, 10 the world; minus for a coward
    .roll = Your real d10
reputation-set = { $name } now has Reputation { $level }
reputation-recognised = The stranger has { $known ->
        [yes] heard
       *[no] never heard
    } of { $name }
reputation-working = d10 [{ $d10 }{ $typed ->
        [yes] , typed
       *[no] {""}
    }] against Reputation { $level }
reputation-unknown = Nobody knows the name.
reputation-witnesses = Witnesses and their friends know the name.
reputation-district = The district knows the name.
reputation-news = The name has been in the news.
reputation-world = The world knows the name.
reputation-coward = It is a coward's, which counts against them in a facedown.
reputation-level-or-roll = `level` awards Reputation, and `roll` tests it. Give one of them.
cmd-life-ability = Call on a role's special ability, such as Family, Resources, Streetdeal or Jury Rig
    .request = How much is asked: small (15, the default), serious (20), major (25) or extreme (30)
    .skill = Which ability; by default their best
    .target = For Jury Rig: whose gun or cyberlimb; by default their own
request-small = small
request-serious = serious
request-major = major
request-extreme = extreme
grant-compliance = { $name } speaks with the weight of the law, and is obeyed.
grant-belief = { $name } is believed.
grant-crowd = { $name } sways a crowd of up to { $amount } for an hour.
grant-kin = Up to { $amount } kin come to help { $name }.
grant-goods = { $name } may borrow goods worth up to { $amount }: today's `/gear buy` draws on that first.
grant-discount = { $name } gets { $amount }% off today's next purchase.
grant-repair = { $name }'s repair holds for { $amount } turns.
ability-unjammed = { $name }'s { $weapon } is no longer jammed.
ability-again = It can be used again { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }.
ability-retry = Another try today takes a further { $penalty }.
ability-discount = { $percent }% off { $listed }, by Streetdeal
ability-loan = { $amount } on loan, by Resources. Today that leaves { $left }.
ability-loan-note = On loan, for { $amount }: { $goods }
ability-none = { $name } has no such special ability to call on. These can be: { $names }. Roll any other with `/check`.
ability-wait = { $name } can call on { $skill } again { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }. Until then, `/check` rolls it for anything else.
ability-no-target = Only a repair has a `target`. To sway one person, use `/check` with `against`.

## Recaps

cmd-recap = What has happened to each character since the GM's last recap, with the GM's IP awards
recap-title = Since the last recap
recap-nothing = Nothing has happened to the players' characters since the last recap
recap-stays-open = The count goes on until a GM uses `/recap`.
recap-died = died
recap-wounds = took { $harm } (now { $wound })
recap-kills = { $count ->
        [one] 1 kill
       *[other] { $count } kills
    }
recap-money = { $gained ->
        [yes] up
       *[no] down
    } { $amount } (has { $balance })
recap-humanity = { $lost ->
        [yes] lost
       *[no] regained
    } { $amount } Humanity (has { $left })
recap-gained = Gained
recap-lost = Gone
recap-rolled = Rolled
recap-more = and { $count } more
recap-how-much = Award IP gives 1 for each skill rolled, 2 from three rolls, and 3 from six.
recap-button-award = Award IP
recap-button-adjust = Other amounts…
recap-button-luck = Refill Luck
recap-form = Award IP
recap-field = 1-3 steady, 4-6 clever, 7-9 decisive use
recap-field-hint = Nelly: Handgun 3, Stealth 1
recap-awarded = IP are awarded
recap-needs-name = "{ $line }" names no character. Begin each line with one, as in `Nelly: Handgun 3, Stealth 1`.
recap-nothing-awarded = That awards nothing. Write a line such as `Nelly: Handgun 3, Stealth 1`.

## The rules

topic-improvement = Improvement points
explain-improvement-book =
    • The next level of a skill costs 10 IP times its present level, and at least 10. Hard skills, such as Stealth, piloting and most martial arts, cost two to four times as much.
    • The GM awards 1-3 for steady use, 4-6 for clever use and 7-9 for decisive use.
    • Study gives 1 a day, up to level 2. A lesson gives 1-5. The teacher must be the better, and teaches up to the mean of that skill and Teaching.
explain-improvement-ours =
    • With `ip: pool`, awards are for any skill. A skill's own IP are always spent first.
    • Stats, other roles' special abilities and skills that run on a chip cannot be raised.

topic-upkeep = Work, upkeep and hospital
explain-upkeep-book =
    • A job pays by the level of the role's special ability. Rent goes by the kind of home and its zone.
    • A day in hospital costs 300 eb, and 1,000 in intensive care. Trauma Team bills 100 a minute without an account.
explain-upkeep-ours =
    • Every 30th day pays income, then repays debt, and then bills upkeep. What cannot be paid is a debt, and suspends Trauma Team and a health plan.
    • A hospital stabilises and treats as Medical Tech does, with no roll. A day begun at Mortal is intensive. A health plan pays for the days.

topic-talk = Talk and special abilities
explain-talk-book =
    • A stranger has heard of you on a d10 at or under your Reputation. A coward's is negative.
    • A special ability is rolled like a skill.
explain-talk-ours =
    • Human Perception resists persuading, and Persuasion resists being read. Resist Torture/Drugs resists threats, as does Intimidate unless it is an interrogation. Awareness resists stealth, disguises, forgeries and pickpockets.
    • Each failure makes the same try that day 3 harder. No result decides what a player does.
    • A small, serious, major or extreme request of an ability is 15, 20, 25 or 30. Authority takes the place of a lower Reputation in a facedown.
