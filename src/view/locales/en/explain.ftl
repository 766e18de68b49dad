## Where a rule comes from

source-book = Book
source-ours = Ours
source-realityhack = Realityhack
source-pondsmith = Mike Pondsmith (German by Blechpirat)
source-sparky = sparky, from R. Talsorian's estimates
source-quintanar = Derek Quintanar, Blackhand's Street Weapons (German by Steelrain and Karsten)
source-chromebook = Chromebook 4
source-karsten = © Karsten, cyberpunk2020.de

explain-index = The rules that Firefight plays
explain-index-marks = Each rule names its source. "Book" is the core game as fan tools and forums report it, a name is that author's house rule, and "Ours" is where the sources leave a gap and Firefight had to decide.
explain-pick-from = Pick a rule: { $first } and on…
explain-here = In this campaign

## The topics

topic-checks = Checks
explain-checks-book =
    • Add stat, skill, d10 and modifiers. Reach the difficulty to succeed: Easy 10, Average 15, Difficult 20, Very Difficult 25, Nearly Impossible 30. Against an opponent, the defender wins a tie.
    • A 10 explodes and adds another d10. A 1 on the first die is a fumble and fails at any total.
    • Each point of Luck spent before the roll adds 1. The GM refills the pool.
    • A second action in a round takes -3.
explain-checks-realityhack =
    • Roll 2d10 in place of the d10. Totals are about 5 higher, so you may want to shift the difficulties too.
explain-checks-ours =
    • With 2d10, two 1s fumble and two 10s explode.
    • Extra actions add up: the third takes -6.
    • A check counts as an action only on your own turn, and never if the GM calls for it or the skill is a reaction, such as Awareness. A defender who fumbles loses. Luck helps the first of several rolls.
    • The difficulty shift applies to every roll that has no opponent.

topic-fumbles = Fumbles
explain-fumbles-book =
    After a fumble a d10 decides what else goes wrong. On 1-4, nothing does.
    • Combat: 5 drops the weapon, 6 fires it by accident, 7 jams it for a turn, 8 hits you, 9-10 hits a friend. A gun avoids 6 and 7 by rolling over its jam number.
    • Athletics: 5-7 is 1 damage and a stun save; 8-10 is 1d6 and a stun save at -1.
    • TECH: 5-7 makes the next try 5 harder; 8-10 ruins the thing.
    • EMP: 5-6 gives -4 on the next EMP check; 7-10 makes an enemy.
    • INT: 5-7 leaves you talking your way out at -2; on 8-10 everybody notices.
    • An automatic weapon skips this table. It jams for 1d6 turns on a d10 of up to 3 (very reliable), 5 (standard) or 8 (unreliable).
explain-fumbles-ours =
    • Outside combat, REF and MA fumble on the Athletics table; COOL, ATTR, LUCK and BODY have none.
    • A friend is someone on your side of the fight, players or NPCs.
    • Your next attack picks a dropped weapon up, for an extra action. A jam counts your own turns; outside a fight, reloading clears it.

topic-stats = Stats and BTM
explain-stats-book =
    • Stats start at 2 to 10, and cyberware takes them higher. Skills run from 0 to 10.
    • BTM comes off every hit. BODY up to 2 gives 0; 3-4 gives 1; 5-7 gives 2; 8-9 gives 3; 10 gives 4; more gives 5. A sheet may set its own.
    • Melee damage by BODY: up to 2 is -2; 3-4 is -1; 5-7 is 0; 8-9 is +1; 10 is +2; 11-12 is +4; 13-14 is +6; more is +8.
    • Armor lowers REF first, and wounds lower what is left.
    • Humanity starts at EMP × 10, and every full 10 lost costs 1 EMP.
explain-stats-realityhack =
    • Stats may run from 0 to 20.
explain-stats-ours =
    • On that scale, checks and saves use the stat as written. Tables use half of it, rounded up.
    • REF never drops below 1.

topic-layers = Armor layers
explain-layers-pondsmith =
    • Two layers are worth the higher SP plus a bonus for their difference: 0-4 gives 5; 5-8 gives 4; 9-14 gives 3; 15-20 gives 2; 21-26 gives 1; more gives nothing.
    • Work from the inside out, with implants first. Order matters: 10, 14, 20 makes 25, and the reverse makes 27.
    • REF drops by every piece's EV, and by 1 more if a location has two layers, or 3 more if one has three. Skinweave is left out of that count.
explain-layers-book =
    • A location takes three layers, skinweave among them, and only one may be hard.
    • Hit location on a d10: 1 head, 2-4 torso, 5 right arm, 6 left arm, 7-8 right leg, 9-10 left leg.
explain-layers-realityhack =
    • Each piece may be cut to two thirds of its SP before layering.
explain-layers-ours =
    • Two thirds round to the nearest. Cover and BTM keep their values.
    • A hit wears every piece on its location, also between the rounds of a burst. Wear stops at SP 0 and survives a change of settings.
    • A piece at SP 0 gives no bonus, but still weighs and still counts as a layer.
    • The order is: scale, wear, blade, layers, cover, ammunition.

topic-damage = Damage by the book
explain-damage-book =
    • SP comes off the damage. If nothing is left, the hit is over.
    • The ammunition scales the rest, and a head hit doubles it. Groups differ on whether that comes before BTM: 20 against SP 14 and BTM 3 is 9 or 6.
    • BTM comes off, down to a minimum of 1. The armor there loses 1 SP.
    • 9 points or more kill on the head. On a limb they destroy it and force a death save, at Mortal 0 or worse.
    • Stun damage leaves no wound, but calls for a stun save if it gets past the armor.
    • A cyberlimb takes structure points in place of wounds, with no BTM and no saves. It fails at 20 and is destroyed at 30.
explain-damage-ours =
    • Ammunition never scales a hit that got through below 1.
    • Stun damage wears no armor.

topic-wounds = Wounds and saves
explain-wounds-book =
    • Every 4 points are a level: Light, Serious, Critical, then Mortal 0 to 6.
    • Serious costs 2 REF. Critical halves REF, INT and COOL, and Mortal leaves a third, both rounded up.
    • A save passes on a d10 no higher than BODY plus the modifier.
    • A stun save follows each attack that hurt: at 0 for Light, and 1 worse for each level. Fail, and you are out until you pass on one of your turns.
    • A death save is due on reaching Mortal and every turn until you are stabilised, at minus the Mortal level. Fail, and you die.
    • The death state climbs by 2 a minute. A Trauma Team revives you with a d10 above it; at 10 nobody can.
explain-wounds-ours =
    • A burst calls for one stun save, at the wound that it ends on.
    • More than 40 points is death.
    • Under kill and bruise, that model's saves and penalty replace these.
    • Each failed revival adds a minute.

topic-kill_bruise = Kill and bruise
explain-kill_bruise-realityhack =
    • Guns, blades and martial arts do kill damage; fists and clubs do bruise. A wound level is a 4×4 grid: a kill point fills a column, a bruise point one cell.
    • Armor turns kill into bruise, one for each SP. SP to spare cancels bruise. It loses 2 SP if kill got through, or 1 if only bruise did.
    • BTM then does the same, but leaves at least 1 of the worse kind. In his variant it only cancels bruise.
    • 13 kill against SP 9 and BTM 2 ends as 2 kill and 11 bruise.
    • With P points, every check and attack takes (P - 1) / 2.
    • Stun saves start at 3 points with -10, and death saves at 9 points with -12. Both rise by 2 with every second point.
explain-kill_bruise-ours =
    • Points are kill + bruise / 4. Stun damage is bruise.
    • A save passes if 2d10 plus the modifier is no higher than BODY.
    • Ammunition scales only the kill. A head hit doubles both kinds, even under a helmet that held.
    • 9 kill or more in one hit kills on the head and destroys a limb, with a death save as for 13 points or worse.
    • Realityhack's example of 8 kill against SP 8 ends at 4 bruise. His rule gives that for a hit of 6, and we follow the rule.
    • When a campaign switches models, book damage is kill and bruise keeps counting.

topic-shields = Human shields
explain-shields-sparky =
    • A shield has 4 × BODY SDP. Its SP is its BTM layered with its torso armor.
    • A hit loses that SP, and the rest comes off the SDP. At 0 the shield is spent. BODY 8, BTM 2 and Kevlar make SP 14 and SDP 32; a hit of 17 leaves 29.
    • It is cover: it costs no REF and does not layer with your armor.
    • Someone dead, stunned or unconscious is just picked up. Anyone else must be grappled, and again as each of your turns begins.
explain-shields-ours =
    • It covers all of you and is always hit in the torso. A flank attack goes round it. So does a called shot at your head, which hits the shield if it misses by up to 4.
    • Ammunition and blades change its SP, never the damage that it takes. A hit above its SP wears its armor by 1, or by 2 under kill and bruise.
    • What exceeds its SDP hits you as a new hit, and the rest of a burst arrives in full.
    • A living shield takes lost SDP as wounds and makes its saves. It dies at SDP 0; a corpse goes on shielding until then. SDP returns only when its wounds have healed.
    • If you are stunned or killed, you let go.

topic-cover = Cover
explain-cover-book =
    • Cover is one more layer, outside your armor and beyond the limit of three.
    • It protects torso and legs, unless the GM names other locations.
explain-cover-ours =
    • Cover never wears. A hit that does not beat its own SP has no effect, not even a bruise.
    • That is judged before the ammunition counts. Leaving the fight leaves the cover.

topic-shooting = Shooting
explain-shooting-book =
    • Roll REF + skill + die + accuracy + modifiers against the range.
    • Point blank (1 m) is 10 and does maximum damage. Close (a quarter of the weapon's range) is 15, medium (half) 20, long (all of it) 25, extreme (double) 30.
    • A called shot takes -4 and lands where you aimed. It must be a single shot.
    • Aiming gives +1 a round, up to +3, but not on full auto.
    • A shotgun does 4d6 out to close range, 3d6 at medium and 2d6 past it, to all in a pattern 1, 2 or 3 m wide.
    • A blast hits everyone named.
explain-shooting-ours =
    • A blast meets the torso's armor and takes no limb off.
    • Reloading is an action.

topic-autofire = Bursts, full auto and suppression
explain-autofire-book =
    • A burst fires three rounds, at +3 out to medium range. If it hits, 1d3 land, each with its own location and damage.
    • Full auto fires up to the ROF. Every full ten rounds give +1 out to close range and -1 past it. Each point over the difficulty lands a round.
    • Several targets share the rounds evenly, with a roll for each.
    • Suppressive fire: everyone in the zone rolls REF + Athletics + die against rounds / width (2 m at least). A failure catches 1d6 rounds, while any are left.
    • A fumble jams the gun for 1d6 turns on a d10 of up to 3 (very reliable), 5 (standard) or 8 (unreliable).
explain-autofire-ours =
    • A success on full auto lands at least one round.
    • A burst needs three rounds in the gun. Rounds that do not divide among the targets stay in it.
    • With `rof_shots: action`, each shot of a gun that is not automatic is an action, so the second takes -3. With `free`, as many shots in a row as its ROF are one action.

topic-ammunition = Ammunition and blades
explain-ammunition-book =
    • Armor piercing meets half the SP, and half of what gets through counts. 30 against SP 10 is 12 before BTM.
    • Hollow point meets double the SP, and what gets through counts one and a half times.
    • A blade halves each piece that blades cut, before layering.
    • A mono edge leaves a third of each soft piece and two thirds of a hard one.
explain-ammunition-ours =
    • What a blade gets through is not halved.
    • Blades cut any soft armor that you make up.

topic-recoil = Recoil
explain-recoil-quintanar =
    • A gun's minimum BODY is base × grip × rate × special.
    • Base: maximum damage / 5 for d10 weapons, / 6 for other dice, / 4 for shotguns; 0.3 × the bore for grenade launchers.
    • Grip: 2 in one hand, 1 in two, 0.5 with a stock, sling or mount.
    • Rate: 1 for semi-automatic. Automatic by ROF: to 16, 1.75; to 30, 2; to 60, 2.5; to 120, 3; above, 3.5.
    • Special: 1.5 for high-pressure grenades, 1.8 for gauss weapons.
    • Each point of BODY that you lack is -2 to hit. You fire half the ROF at most, and roll BODY + Strength Feat + die against double the minimum. Fail, and your arm takes 1 damage a missing point, past armor and BTM; fumble, and you also drop the gun.
    • A cyberarm counts as BODY 12, an exoskeleton as 18. A minimum of up to 9 affects nobody.
explain-recoil-ours =
    • Only the product is rounded, to the nearest. From an automatic weapon, a single shot is rate 1 and a burst 1.75.
    • The text that we could read breaks off at an exception to the minimum of 9, so "strict" applies every minimum.

topic-rounds = Initiative and facedowns
explain-rounds-book =
    • Each round, roll d10 + REF + Combat Sense + boosts. The highest acts first.
    • A fast draw is +3 initiative and -3 to hit.
    • In a facedown both roll COOL + Reputation + die. The loser gives way, or takes -3 against the winner until beating them.
explain-rounds-ours =
    • The initiative die never explodes. Ties go by REF, then by name.
    • If you wait, you may step in at any time, or else act last. The stunned and the dead lose their turn, after any saves.
    • A facedown's -3 ends when you win one against them, or when they go down.

topic-melee = Close combat
explain-melee-book =
    • Both sides roll REF + skill + die, and the defender wins a tie. Damage gains your BODY modifier. A martial art adds its style's bonus to the roll and its level to the damage.
    • A strike does 1d3 and a kick 1d6. You can also use a weapon, disarm, grapple or escape.
    • A sweep floors the target: -2 on its next attack, +2 on yours.
    • After a grapple you can throw (1d6, and a stun save at -2), hold, or choke (1d6 a turn, past armor).
    • A declared dodge gives melee attackers -2. A parry sends the damage into the parrying object first, and a style's Block bonus helps. Both cost -3 on your other actions.
explain-melee-ours =
    • The defender uses their best of Dodge & Escape, Athletics, Brawling, Melee, Fencing and Martial Art. Someone helpless does not roll.
    • A dodge or parry lasts to the end of the round, and a weapon parries with SP 10.
    • A throw ends the grapple. A choke hits the torso, and BTM counts against it.

topic-recovery = Stabilising and healing
explain-recovery-book =
    • To stabilise you, someone else rolls TECH + First Aid or Medical Tech + die against your points of damage. A hospital gives +5, an ambulance or cryotank +3. Death saves then stop until a new wound.
    • Treatment is the same roll, once a day, but must beat the points.
    • Once treated, you heal half a point a day after First Aid, or a whole one after Medical Tech. Speedheal and nanotech add one each.
explain-recovery-ours =
    • Four cells of bruise fade every day, with or without treatment.
    • A treatment lasts until you are healed or wounded again.
    • Each medic has one try a day at each patient.

topic-licenses = Licence classes
explain-licenses-realityhack =
    A licence pairs a class, which says how you may carry in the city, with a type, which says what.
    • A, Owner: cased, at home or on a range.
    • B, Carry: also openly.
    • C, Concealed carry: also concealed.
    • D, Restricted carry: openly, even in secure areas such as airports, but never concealed.
    • E, Restricted concealed: either way, everywhere.
    • Outside the city any class may carry. No class allows drawing and pointing, and a private owner may ban guns altogether.
explain-licenses-ours =
    • A type includes the lower ones, and a new class does not end an older one.
    • In a secure area even a cased gun needs D or E.
    • With `licenses: off`, anyone may buy, build and carry any gun, as many and as often as they like. Stolen and unregistered guns, filed serial numbers and brandishing are still offences.

topic-gun_types = Gun types
explain-gun_types-realityhack =
    A gun has the lowest type that fits it.
    • Type 1: pistols to 9 mm, single-shot rifles to 4d6, shotguns to 20 gauge.
    • Type 2: pistols to 11 mm, rifles to 5d6+1 (with a magazine too), shotguns to 12 gauge.
    • Type 3: pistols to 14 mm, rifles to 7d6, shotguns to 10 gauge, clip-fed ones to 12 gauge.
    • Type 4: automatic SMGs and rifles to 5.56 mm and 7d6, automatic shotguns to 12 gauge.
    • Type 5: anything bigger. As this goes by calibre, a 9 mm SMG ranks above a 5.56 rifle.
    • Type 6: heavy weapons that are neither mounted nor on a vehicle.
explain-gun_types-ours =
    • Limits are inclusive, and damage is compared by its mean. An inch is 25.4 mm, but .22 and .223 are 5.56.
    • Automatic pistols are type 4. Pistols over 14 mm and clip-fed 10 gauges are type 5.
    • Revolvers, bolts and pumps count as semi-automatic, a semi-automatic SMG as a pistol, and a rifle with no clip as single-shot.
    • Mounted weapons cannot be licensed. Melee weapons and bows need no licence.

topic-applying = Getting a licence
explain-applying-realityhack =
    • You must be 21, or 18 for A1. You take a day's safety course and a law test, give DNA, prints and a photo, and pass a background check.
    • The sanity test goes by present EMP: 1-2 fails, and 3 passes half the time (1-4 and 5-6 on the 0-20 scale).
    • A full borg must accept a tracer or an explosive implant.
    • The licence then takes 30 to 90 days.
    • A campaign may make you start at A1 and hold each step for a while before the next.
    • Corporations and governments get round all of it: the GM can grant or revoke anything.
explain-applying-ours =
    • The law test is INT + Education against 15. A felony fails the background check.
    • You climb one step at a time, with the classes in the order A to E.
    • If you fail, you may try again. A felony during the wait voids the application.

topic-endorsements = Endorsements
explain-endorsements-realityhack =
    Without one you may own ten guns, and buy or sell one in any seven days.
    • Collector: any number of guns, still one trade a week.
    • Dealer: no limits on the stock, which counts as class A. Your private guns keep both. Selling to someone unlicensed can cost you every permit.
    • Gunsmith: service others' guns at one named shop, as class A, 30 for each gunsmith there. Upgrades are reported.
    • Experimental: build guns. Each is class A until the police have identified it.
    • SA1: carry armor-defeating and hollow-point rounds.
    • SA2: carry military rounds.
explain-endorsements-ours =
    • An endorsement needs a licence to go on. SA2 includes SA1. Dealer and Experimental also need the GM's approval.

topic-gun_law = Gun law and forgery
explain-gun_law-realityhack =
    • The police hold each gun's type, serial number, owner and ballistic sample, and confirm every sale.
    • A missing serial number is a serious felony.
    • Report a theft at once. Until you do, you answer for the gun's accidents and can be charged with its crimes.
    • A city may require a 911 chip or a gun camera. Tampering with it is a felony.
    • Licences can be forged.
explain-gun_law-ours =
    • A fake's quality is TECH + Forgery + die, and its owner never sees it. An inspector spots it by reaching that with INT + Awareness + die, with +10 for a check of the police database.

topic-clothing = Clothing prices
explain-clothing-chromebook =
    • Start from base price × leather × quality. Then multiply by the style, by each option and by the armor.
    • A designer leather jacket in edgerunner style with light panels, reactimesh and SP 16 costs 16,800 eb.
explain-clothing-realityhack =
    • Add those multipliers up instead: start × (1 + their sum). The same jacket costs 3,640 eb.
explain-clothing-ours =
    • Tailored armor is soft, and blades halve it. An SP between two rows of the table costs as the higher.
    • Prices are rounded once, to the hundredth.

topic-gambler = The Gambler
explain-gambler-karsten =
    • A role that gets its way by bluffing, threatening and raising the stakes until everyone else folds.
    • Its special ability, Lucky Sense, is a bonus to certain skills in certain situations, much like Combat Sense. It also sets the monthly income, from 1,500 to 10,000 eb.
explain-gambler-ours =
    • The text that we could read ends there. Lucky Sense always adds to Gamble. With something at stake it also adds to Human Perception, Intimidate, Persuasion and facedowns.

topic-showdown = Showdowns
explain-showdown-karsten =
    • The Gambler and Lucky Sense are Karsten's. The showdown is not.
explain-showdown-ours =
    • Two characters ante, for eurobucks up to an agreed limit or for a stake in words. Each gets a secret hand of 3d10 + half their Lucky Sense.
    • In turn, raise (three times each at most), call or fold. A call shows both hands: the higher takes the pot, and a tie returns it. After a fold the hands stay secret.
    • Once each, you may first read the other: EMP + Human Perception + die against COOL + Gamble or Persuasion + die. Win, and you learn whose hand is higher. Lose by 5 or more, and you are told the opposite in the same words.
    • Once each, you may threaten: a facedown that takes 3 off the loser's hand.

topic-settings = Presets and settings
explain-settings-book =
    • The preset "book" plays a d10, the book's damage, full armor and the book's clothing prices.
explain-settings-realityhack =
    • The preset "realityhack" plays 2d10, kill and bruise, armor at two thirds and added-up prices.
explain-settings-ours =
    • A GM picks one with /rules preset and changes single settings with /rules set. Every mix works, and no change rewrites what has happened.
    • Presets leave your table's habits alone: saves, ammunition tracking, recoil, second shots, the licence settings, typed dice, who edits sheets and the language.
    • With `sheets: open`, players change their own sheets at will. With `earned`, they buy, pay and give, and only a GM grants or heals. With `locked`, a GM makes every change.

## The command

cmd-rules-explain = Explain a rule, with its source and this campaign's settings
    .topic = A topic, a setting or a keyword, such as: layers, burst, btm
explain-unknown = No single rule goes by "{ $typed }". Pick one below.
explain-all = All topics
