## Words

license-class-A = A, { license-class-A.name }
    .name = Owner
license-class-B = B, { license-class-B.name }
    .name = Carry
license-class-C = C, { license-class-C.name }
    .name = Concealed carry
license-class-D = D, { license-class-D.name }
    .name = Restricted carry
license-class-E = E, { license-class-E.name }
    .name = Restricted concealed
endorsement-collector = Collector
    .effect = any number of guns, one trade a week
endorsement-dealer = Dealer
    .effect = a class A stock with no limit on guns or trades
endorsement-gunsmith = Gunsmith
    .effect = services others' guns at one shop
endorsement-experimental = Experimental
    .effect = builds guns
endorsement-sa1 = SA1
    .effect = armor-defeating and hollow-point ammunition
endorsement-sa2 = SA2
    .effect = military ammunition, and SA1's
safeguard-tracer = tracer
safeguard-explosive = explosive implant
carry-cased = Cased
carry-open = Carried openly
carry-concealed = Concealed
carry-brandished = Brandished
place-city = in the city
place-secure = in a secure area
place-home = at home or on a range
place-outside = outside the city
place-private_ban = where the owner bans guns
gravity-infraction = Infraction
gravity-misdemeanor = Misdemeanor
gravity-felony = Felony
gravity-serious_felony = Serious felony
registration-registered = registered
registration-unregistered = unregistered
registration-prototype = not yet identified, class A
registration-stolen = stolen
restriction-stock = A dealer's stock
restriction-shop = A gun left with a gunsmith
restriction-prototype = A home-built gun that the police have not identified
device-fault-missing = no { $chip ->
        [yes] 911 chip
       *[no] gun camera
    }
device-fault-tampered = { $chip ->
        [yes] 911 chip
       *[no] gun camera
    } tampered with
gun-part-serial = Serial number
gun-part-device = 911 chip or gun camera

## Types

cmd-license = Gun licences, by Realityhack's rules
cmd-license-classify = Which licence type a gun needs, and why
    .weapon = A catalogue gun, or a description such as: .45 ACP pistol
    .kind = What kind of gun
    .caliber = Such as 9mm, .45 ACP, 5.56 or 12 gauge
    .damage = Such as 5d6; rifles go by it
    .automatic = It can fire bursts or full auto
    .clip = It has a clip; by default rifles do, and shotguns do not
    .mounted = It is vehicular, or fixed to a mount
license-classify-example = Name a gun or describe one: `/license classify weapon:Militech Ronin`, or `/license classify kind:pistol caliber:.45 ACP`.
license-kind-guessed = The kind of gun is a guess from its calibre. Give `kind` if it is another.
gun-row-pistol = Semi-automatic pistol
gun-row-single_shot_rifle = Single-shot rifle
gun-row-magazine_rifle = Semi-automatic rifle with a magazine
gun-row-shotgun = Shotgun with no clip
gun-row-clip_shotgun = Clip-fed shotgun
gun-row-automatic_pistol = Automatic pistol
gun-row-automatic_rifle = Automatic SMG or rifle
gun-row-automatic_shotgun = Automatic shotgun
gun-row-heavy = Heavy weapon
gun-millimetres = { $size } mm
gun-caliber-unknown = That is no calibre. Write it as `9mm`, `5.56`, `.45 ACP` or `12 gauge`.
gun-caliber-ambiguous = That calibre could be in millimetres or in inches. Write it as `40mm`, or as `.40`.
gun-caliber-out-of-range = No gun has such a calibre. Give one from 1 to 500 mm, or a gauge such as `12ga`.
gun-needs-caliber = { $row }: its type goes by calibre. Add one, as in `caliber:9mm` or `caliber:12 gauge`.
gun-needs-damage = { $row }: its type goes by damage. Add that, as in `damage:5d6`.
gun-described = This gun
gun-type = type { $number }
gun-type-unknown = type unknown, for want of a calibre
gun-exempt = needs no licence
gun-exempt-why = Only firearms are licensed.
gun-unlicensable = cannot be licensed
gun-unlicensable-why = Not even type 6 covers vehicular and mounted weapons.
gun-mean-damage = { $damage } (mean { $mean })
gun-smg-as-pistol = A semi-automatic SMG is classed as a pistol. If it fires bursts, add `automatic:true`.
gun-step = type { $number } (up to { $bounds })
gun-over = Too much for { $step }.
gun-within = It fits { $step }.
gun-any-size = Every such gun is type { $number }.
gun-licences-needed = It takes A{ $number } to own it, B{ $number } to carry it openly, and C{ $number } concealed.

## Licences

cmd-license-apply = Apply for a gun licence: every requirement, the tests and the wait
    .class = How the gun may be carried
    .type = Which guns, from 1 to 6; /license classify tells
    .roll = The total of your real die for the law test
    .implant = For a full borg: what they agree to have implanted
cmd-license-endorse = Apply for an endorsement on a licence
    .endorsement = Which endorsement
    .roll = The total of your real die for the law test
    .shop = A gunsmith's shop; by default it bears their name
    .implant = { cmd-license-apply.implant }
cmd-license-show = A character's licences, as an ID card
cmd-license-approve = Approve an application for Dealer or Experimental, which starts its wait
    .character = Whose application
    .endorsement = Which one; by default all
cmd-license-grant = Grant a licence or an endorsement at once, past every requirement
    .character = Who gets it
    .class = { cmd-license-apply.class }
    .type = { cmd-license-apply.type }
    .endorsement = An endorsement, instead or as well
    .shop = { cmd-license-endorse.shop }
cmd-license-revoke = Revoke licences, endorsements and applications; by default all of them
    .character = Who loses them
    .class = Only licences of this class
    .type = Only licences of this type
    .endorsement = Only this endorsement
license-needs-class-and-type = Give both `class` and `type`, as in `class:C type:2`, or an `endorsement`.
license-shop-needs-gunsmith = `shop` goes with `endorsement:gunsmith`. Leave it out.
license-caption = { $class }, { $number ->
        [1] type 1
       *[other] types 1 to { $number }
    }
license-holds = { $any ->
        [yes] { $name } holds { $held }
       *[no] { $name } holds no licence
    }
license-application = { $name }'s application for { $what } is { $accepted ->
        [yes] accepted
       *[no] turned down
    }
license-due = { $what } arrives { $days ->
        [one] tomorrow
       *[other] in { $days } days
    }, on day { $day }.
license-awaits-approval = { $what } needs the GM's approval, and then a wait of { $days } days.
license-age = Age { $age }; it takes { $least }
license-has-one = A licence to endorse
license-needs-one = There is no licence to endorse. Apply for one first
license-step-held = The step below, { $step }, held for { $days } days; it takes { $needed }
license-step-too-new = The step below, { $step }, must be held for { $needed } days: { $days } to go
license-step-missing = One step at a time, each held for { $needed } days: the next is { $step }
license-record = { $clean ->
        [yes] Background check: no felony
       *[no] A felony is on the record, which only the GM can clear
    }
license-borg-accepts = Full borg, with the required { $safeguard }
license-borg-must-accept = A full borg must accept an implant: add `implant:tracer` or `implant:explosive`
license-not-admitted = Until that is put right, there is no safety course, law test or sanity test.
license-formalities = Safety course, DNA sample, fingerprints and photo
license-law-test = Law test: { $working } against { $difficulty }{ $fumble ->
        [yes] , a fumble
       *[no] {""}
    }
license-sanity-sound = Sanity test: { $emp }
license-sanity-borderline = Sanity test: { $emp } is borderline, and passes on a d10 of { $needed } or more: [{ $d10 }]
license-sanity-unsound = Sanity test: { $emp } is too low
license-button-approve = Approve (GM)
license-button-reject = Reject (GM)
license-approved = { $name }'s application is approved
license-granted = { $name } is granted { $what }
license-revoked = { $name } loses { $what }
license-since = { $what } · since day { $day }
license-hint = Start with `/license apply class:A type:1`.
license-applications = Applications
license-fakes = Forged papers
license-quality = (quality { $quality })
license-on-file = On file
license-age-and-day = Age { $age } · day { $day }
license-card-title = Firearms licence
license-card-age = Age
license-card-printed = Printed
license-card-stamp = { $pending ->
        [yes] PENDING
       *[no] NO LICENCE
    }
license-card-alt = An ID card. { $holdings }.

## The police stop

cmd-license-check = A police stop: every violation, how grave it is, and what would cure it
    .weapon = Which gun; by default all that they carry
    .carry = How it is carried; by default openly
    .place = Where; by default in the city
license-stop-legal = { $name } is within the law
license-stop-illegal = { $name }: { $count ->
        [one] one violation ({ $worst })
       *[other] { $count } violations (worst: { $worst })
    }
license-stop-unarmed = No gun is being carried.
license-stop-in-order = Class, type, ammunition and papers are in order: { $guns }
violation-cure = → { $cure }
violation-fake-to-show = They have a fake that would pass for { $fake }: see `/license inspect`.
violation-unlicensable = A vehicular or mounted weapon cannot be licensed.
    .cure = Get rid of it: `/gun sell black_market:true`.
violation-unlicensed = No licence for a gun of type { $number }.
    .cure = It takes { $needed }: `/license apply class:{ $class } type:{ $number }`.
violation-wrong_class = No class that they hold for type { $number } allows this.
    .cure = Leave it at home, or get { $needed }: `/license apply class:{ $class } type:{ $number }`.
violation-class_a_only = { $why } is class A, whatever the licence.
    .cure = Keep it cased, and out of secure areas. `/gun register` has a home-built gun identified.
violation-brandishing = Drawing and pointing is brandishing, under any class.
    .cure = Put it away.
violation-private_ban = The owner here bans guns, whatever the licence.
    .cure = Leave, or leave the gun outside.
violation-ammunition = Its ammunition takes the endorsement { $permit }.
    .cure = Load standard rounds with `/weapon load`, or `/license endorse endorsement:{ $permit }`.
violation-unregistered = It is not registered.
    .cure = `/gun register`, which takes a licence for its type.
violation-stolen = It is stolen.
    .cure = Give it back to its owner.
violation-no_serial = Its serial number is missing.
    .cure = Nothing cures that. Get rid of it: `/gun sell black_market:true`.
violation-no_device = It lacks the { $chip ->
        [yes] 911 chip
       *[no] gun camera
    } that is required here.
    .cure = `/gun register` has one fitted.
violation-tampering = Its { $chip ->
        [yes] 911 chip
       *[no] gun camera
    } has been tampered with.
    .cure = Have it mended, with `/gun service` or `/gun register`.
violation-unreported_theft = A gun of theirs was stolen, and they have not reported it.
    .cure = `/gun report`. Until then they answer for what it does.

## Forgery

cmd-license-forge = Forge a licence; only the GM learns how good it is
    .class = The class that it claims
    .type = The type that it claims
    .endorsement = An endorsement that it claims
    .character = The forger; by default your active character
    .holder = Whom it is for; by default the forger
    .roll = GM: the total of a real die
cmd-license-inspect = Inspect someone's licences for fakes
    .character = Whose papers
    .inspector = Who inspects; by default your active character, or for a GM a patrol officer
    .database = Check the police database too, for +10
    .base = GM: the inspector's INT + Awareness; a patrol officer has 10
    .roll = { cmd-license-forge.roll }
license-die-is-hidden = This roll is hidden from players, so only a GM can give its numbers. Leave them out.
license-own-papers = You cannot test your own papers, or your own work. Only the GM knows how good they are.
license-no-papers = { $name } has no licence to show, real or forged. `/license check` says what that means for their guns.
license-forged = { $name } forges { $what }{ $own ->
        [yes] {""}
       *[no] {" "}for { $holder }
    }
license-forged-unknown = It looks convincing. Only the GM knows how good it really is.
license-offered = { $name } offers to forge { $what } for { $holder }
license-offer-terms = { $holder } can accept until the day is over; Undo withdraws the offer. The fake replaces an earlier one of its kind.
license-offer-lapsed = That offer has lapsed or was withdrawn. Ask { $name } for a new one.
license-forged-working = { $working }{ $fumble ->
        [yes] , a fumble
       *[no] {""}
    }: quality { $quality }
license-patrol-officer = A patrol officer
license-inspected = { $caught ->
        [yes] { $name } is caught with forged papers
       *[no] { $name }'s papers pass
    }
license-inspected-by = { $by } looks at { $shown }{ $database ->
        [yes] , and checks the police database.
       *[no] .
    }
license-confiscated = Forged, and confiscated: { $what }
license-fake-quality = { $what } of quality { $quality }
license-inspection-working = { $working }{ $any ->
        [yes] {" "}against { $fakes }
       *[no] ; all is genuine
    }

## The register

cmd-gun = The gun register: buying, selling, theft and the workshop
cmd-gun-list = A character's guns with their papers, stock, shop and thefts
cmd-gun-buy = Buy a gun, within the limits of ten guns and one trade a week
    .item = A weapon from the catalogue
    .black_market = Ignore licences and limits; the gun is unregistered
    .price = In eb; by default the list price
    .stock = A dealer buys it for their stock
cmd-gun-sell = Sell a gun, to a shop or to another character
    .item = Which gun
    .buyer = A character who buys it; their owner has to accept
    .black_market = Ignore licences, papers and limits; the gun ends up unregistered
    .price = In eb; by default half the list price
cmd-gun-move = Move a gun between a dealer's stock and their private guns, as a private trade
    .item = { cmd-gun-sell.item }
cmd-gun-register = Register a gun, have a home-built one identified, or have a chip or camera fitted
    .item = { cmd-gun-sell.item }
cmd-gun-tamper = File off a serial number, or tamper with a 911 chip or a gun camera
    .item = { cmd-gun-sell.item }
    .what = What to tamper with
cmd-gun-steal = Record that a gun is stolen
    .item = { cmd-gun-sell.item }
    .character = From whom; by default your active character
    .thief = Who has it now; by default persons unknown
cmd-gun-report = Report a theft, so as to answer for the gun no longer
    .item = Which gun; by default all that were stolen
cmd-gun-recover = Return a stolen gun to its registered owner
    .item = { cmd-gun-sell.item }
    .character = Its registered owner
cmd-gun-service = Leave a gun at a gunsmith's shop, upgrade it there, or collect it
    .item = { cmd-gun-sell.item }
    .character = The gun's owner; by default your active character
    .gunsmith = With whom to leave it
    .upgrade = For the gunsmith: fit this, and report it to the police
    .collect = Give it back to its owner
cmd-gun-build = Build a gun, with the Experimental endorsement
    .item = A catalogue pattern, or with damage a name of your own
    .damage = { cmd-weapon-add.damage }
    .kind = { cmd-weapon-add.kind }
    .accuracy = { cmd-weapon-add.accuracy }
    .shots = { cmd-weapon-add.shots }
    .rof = { cmd-weapon-add.rof }
    .range = { cmd-weapon-add.range }
    .caliber = { cmd-weapon-add.caliber }
    .skill = { cmd-weapon-add.skill }
    .reliability = { cmd-weapon-add.reliability }
    .blast = { cmd-weapon-add.blast }
    .edge = { cmd-weapon-add.edge }
    .damage_kind = { cmd-weapon-add.damage_kind }
    .ammo = { cmd-weapon-add.ammo }
    .price = What the parts cost, in eb; by default the pattern's list price
    .black_market = Build it with no endorsement; the gun is unregistered
gun-list = { $name }'s guns
gun-hint = None yet. Buy one with `/gun buy`.
gun-count = { $count } of { $most } private guns{ $over ->
        [yes] , which is over the limit
       *[no] {""}
    }
gun-count-collector = A collection of { $count }
gun-next-trade = { $days ->
        [0] may trade today
        [one] next lawful trade tomorrow
       *[other] next lawful trade in { $days } days
    }
gun-serial = no. { $serial }
gun-serial-filed = serial number filed off
gun-upgrades = reported upgrades: { $upgrades }
gun-at-shop = at the shop "{ $shop }"
gun-stock = Dealer's stock (class A)
gun-shop = The shop "{ $shop }" holds { $count } of { $most } guns
gun-for-customer = { $gun }, for { $owner }
gun-thefts = Stolen from them
gun-theft = { $gun } · day { $day } · { $reported ->
        [yes] reported
       *[no] not reported, so they still answer for it
    }
gun-stolen-from = Registered to { $owner }, who { $reported ->
        [yes] has reported the theft.
       *[no] has not reported the theft, and still answers for it.
    }
gun-grounds = A dealer's sale to someone with no licence is grounds to revoke all their permits.
gun-button-revoke = Revoke all permits (GM)
gun-is-none = { $item } is no firearm, and has no papers. Name a gun.
gun-needs-price = { $item } has no list price. Agree on one with the GM, and give it as `price`.
gun-filed = Its type, serial number, owner and ballistic sample are filed with the police.
gun-black-market = From the black market: the police know nothing of it, and carrying it is an offence.
gun-into-stock = It goes into the dealer's stock, which is class A and not to hand.
gun-sold = { $name } sells { $item }{ $named ->
        [yes] {" "}to { $buyer }
       *[no] {""}
    } for { $price }
gun-sale = { $black_market ->
        [yes] On the black market: the police know nothing of it.
       *[no] A lawful sale.
    }
gun-offered = { $name } offers { $item } to { $buyer } for { $price }
gun-offer-terms = { $black_market ->
        [yes] On the black market, so it would be unregistered.
       *[no] A lawful sale, which the police must authenticate.
    } { $buyer } can accept until the day is over; Undo withdraws the offer.
gun-offer-lapsed = That offer has lapsed or was withdrawn, or the gun is gone. Ask { $name } for a new one.
gun-button-accept = Accept
gun-moved = { $name } { $stock ->
        [yes] puts { $item } into stock
       *[no] takes { $item } out of stock
    }
gun-registered = { $name } registers { $item }
gun-identified = The police identify { $name }'s { $item }
gun-refitted = { $name }'s { $item } gets a new { $chip ->
        [yes] 911 chip
       *[no] gun camera
    }
gun-tampered = { $name } { $serial ->
        [yes] files the serial number off
       *[no] tampers with
    } { $item }
gun-tampered-law = { $serial ->
        [yes] Having it is now a serious felony, and it can never again be registered or lawfully sold.
       *[no] That is a felony, for as long as it is not mended.
    }
gun-stolen = { $name }'s { $item } is stolen by { $thief }
gun-stolen-law = { $on_file ->
        [yes] Until the theft is reported, { $name } answers for the gun's accidents, and may be charged with its crimes.
       *[no] It was not registered to { $name }, who has nothing to report.
    }
gun-button-report = Report the theft
gun-not-missing = No gun called "{ $typed }" was stolen from { $name }. `/gun list` shows their thefts, and `/gun steal` records one.
gun-reported = { $name } reports the theft of { $items }
gun-reported-law = From now on { $name } does not answer for it.
gun-recovered = { $name } has { $item } back
gun-which-gunsmith = Say with `gunsmith` who is to service it. That takes the Gunsmith endorsement.
gun-upgrade-needs-gunsmith = Only a gunsmith at "{ $shop }" can upgrade it. Leave it there without `upgrade`, and ask them.
gun-left = { $name } leaves { $item } at the shop "{ $shop }"
gun-serviced = Any jam is cleared, and any chip or camera mended. It is not to hand until it is collected.
gun-upgraded = { $name }'s { $item } is upgraded: { $fitting }
gun-collected = { $name } collects { $item } from the shop "{ $shop }"
gun-button-collect = Collect
gun-built = { $name } builds { $item }
gun-built-law = The parts cost { $price }. { $black_market ->
        [yes] The police know nothing of it, and carrying it is an offence.
       *[no] It is class A until the police have identified it: `/gun register`.
    }

## Refusals

denial-already-held = { $name } holds { $held } already, which covers that. `/license show` lists it all.
denial-already-pending = { $name } has applied already. { $state }
denial-nothing-to-approve = { $name } has no such application waiting for approval. `/license grant` needs none.
denial-nothing-to-revoke = There is nothing of the kind to revoke. { $holdings }.
denial-unclassified = { $gun } has no { $caliber ->
        [yes] calibre
       *[no] damage
    }, so its type cannot be told. Remove it, and add it again with `/weapon add` and a `caliber`.
denial-unlicensable = A vehicular or mounted weapon cannot be licensed, so { $name } can only have it with `black_market:true`.
denial-unlicensed = { $name } has no licence for a gun of type { $number }. It takes `/license apply class:A type:{ $number }`, or a deal with `black_market:true`.
licenses-are-optional = Licences are a house rule. A GM can do without them: `/rules set setting:licenses value:off`.
button-licenses-off = Play without licences
denial-no-dealer = Only a dealer has a stock, and { $name } is none. It takes `/license endorse endorsement:dealer`.
denial-too-many-guns = { $name } has { $most } private guns, which is the limit. Sell one, get the Collector endorsement, or deal with `black_market:true`.
denial-too-soon = The law allows one purchase or sale in seven days, and { $name } must wait { $days ->
        [one] one more day
       *[other] { $days } more days
    }. Let them pass, or deal with `black_market:true`.
denial-not-registered = { $gun } is not registered, so the police will not authenticate that. Use `/gun register` first, or sell it with `black_market:true`.
denial-stolen = { $gun } is stolen, and the police would notice. It can only be sold with `black_market:true`.
denial-no-serial = { $gun } has lost its serial number for good. It can only be sold with `black_market:true`.
denial-in-order = { $gun } is registered and in order already. `/gun list` shows its papers.
denial-no-device = { $gun } has no working chip or camera. Guns have one where the GM sets `/rules set setting:gun_device`.
denial-no-theft = { $name } has no theft left to report. `/gun steal` records one.
denial-not-experimental = { $name } may not build guns. It takes `/license endorse endorsement:experimental`, or `black_market:true`.
denial-no-gunsmith = { $name } is no licensed gunsmith. It takes `/license endorse endorsement:gunsmith`.
denial-shop-full = The shop "{ $shop }" holds { $most } guns, which is all that its gunsmiths may. Collect one first.
denial-at-shop = { $gun } is at a gunsmith's shop. Fetch it with `/gun service collect:true`.
denial-not-at-shop = { $gun } is at no gunsmith's shop. Leave it at one with `/gun service`.
denial-in-stock = { $gun } is dealer's stock, which is kept apart from a shop's guns. Take it out with `/gun move` first.
denial-already-fitted = { $gun } has that fitting already. Choose another `upgrade`.
