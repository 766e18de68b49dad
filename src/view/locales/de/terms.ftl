# Die Namen aus den Tabellen unter config/, dort jeweils auch als Alias eingetragen. Der Schlüssel
# ist der englische Name, klein und nur mit Buchstaben und Ziffern. Was hier fehlt, bleibt englisch.

## Fertigkeiten

term-personalgrooming = Körperpflege
term-wardrobestyle = Kleidung & Stil
term-endurance = Ausdauer
term-strengthfeat = Kraftakt
term-swimming = Schwimmen
term-interrogation = Verhör
term-intimidate = Einschüchtern
term-oratory = Redekunst
term-resisttorturedrugs = Folter/Drogen widerstehen
term-streetwise = Gassenwissen
term-authority = Autorität
term-charismaticleadership = Charismatische Führung
term-streetdeal = Straßenhandel
term-humanperception = Menschenkenntnis
term-interview = Befragen
term-leadership = Führung
term-seduction = Verführung
term-social = Etikette
term-persuasionfasttalk = Überreden
term-perform = Auftreten
term-accounting = Buchhaltung
term-anthropology = Anthropologie
term-awarenessnotice = Wahrnehmung
term-biology = Biologie
term-botany = Botanik
term-chemistry = Chemie
term-composition = Komposition
term-diagnoseillness = Diagnose
term-educationgeneralknowledge = Bildung
term-expert = Experte
term-gamble = Glücksspiel
term-geology = Geologie
term-hideevade = Verstecken
term-history = Geschichte
term-language = Sprache
term-librarysearch = Recherche
term-mathematics = Mathematik
term-physics = Physik
term-programming = Programmieren
term-shadowtrack = Beschatten
term-stockmarket = Börse
term-systemknowledge = Systemkenntnis
term-teaching = Lehren
term-wildernesssurvival = Überleben
term-zoology = Zoologie
term-credibility = Glaubwürdigkeit
term-resources = Ressourcen
term-family = Familie
term-archery = Bogenschießen
term-athletics = Athletik
term-brawling = Raufen
term-dance = Tanzen
term-dodgeescape = Ausweichen
term-driving = Fahren
term-fencing = Fechten
term-handgun = Pistole
term-heavyweapons = Schwere Waffen
term-martialart = Kampfkunst
term-melee = Nahkampfwaffen
term-motorcycle = Motorrad
term-operateheavymachinery = Schwere Maschinen
term-rifle = Gewehr
term-stealth = Schleichen
term-submachinegun = Maschinenpistole
term-sleightofhand = Fingerfertigkeit
term-aerotech = Flugzeugtechnik
term-avtech = AV-Technik
term-basictech = Basistechnik
term-cryotankoperation = Kryotankbedienung
term-cybertech = Cybertechnik
term-demolitions = Sprengstoffe
term-disguise = Verkleiden
term-electronics = Elektronik
term-electronicsecurity = Sicherheitselektronik
term-firstaid = Erste Hilfe
term-forgery = Fälschen
term-gyrotech = Hubschraubertechnik
term-paintordraw = Zeichnen
term-photofilm = Foto & Film
term-pharmaceuticals = Pharmazie
term-picklock = Schlösser knacken
term-pickpocket = Taschendiebstahl
term-playinstrument = Instrument spielen
term-weaponsmith = Waffentechnik
term-juryrig = Improvisieren
term-medicaltech = Medizintechnik
term-combatsense = Kampfsinn

## Kampfstile

term-martialartboxing = Kampfkunst (Boxen)
term-martialartthaiboxing = Kampfkunst (Thaiboxen)
term-martialartwrestling = Kampfkunst (Ringen)

## Panzerung

term-heavyleather = Schweres Leder
term-steelhelmet = Stahlhelm
term-nylonhelmet = Nylonhelm
term-lightarmorjacket = Leichte Panzerjacke
term-mediumarmorjacket = Mittlere Panzerjacke
term-heavyarmorjacket = Schwere Panzerjacke
term-flakvest = Flakweste
term-flakpants = Flakhose
term-doorgunnersvest = Bordschützenweste
term-skinweave = Hautverstärker
term-subdermalarmor = Subdermalpanzerung

## Waffen

term-fragmentationgrenade = Splittergranate
term-club = Knüppel
term-brassknuckles = Schlagring
term-sledgehammer = Vorschlaghammer
term-cyberarmpunch = Cyberarm-Schlag
term-cyberlegkick = Cyberbein-Tritt
term-knife = Messer
term-sword = Schwert
term-axe = Axt
term-chainsaw = Kettensäge
term-monoknife = Monomesser

## Ausrüstung

term-cellphone = Handy
term-burnerphone = Wegwerfhandy
term-twowayradio = Funkgerät
term-earpieceradio = Ohrfunk
term-pocketcomputer = Taschencomputer
term-datachip = Datenchip
term-interfacecable = Interfacekabel
term-camera = Kamera
term-videocamera = Videokamera
term-audiorecorder = Aufnahmegerät
term-electricguitar = E-Gitarre
term-amplifier = Verstärker
term-binoculars = Fernglas
term-nightgoggles = Nachtsichtbrille
term-flashlight = Taschenlampe
term-listeningbug = Wanze
term-bugdetector = Wanzenfinder
term-trackingbeacon = Peilsender
term-signaljammer = Störsender
term-lockpicks = Dietriche
term-keycarddecoder = Kartenknacker
term-handcuffs = Handschellen
term-ziptie = Kabelbinder
term-toolkit = Werkzeugkasten
term-electronicskit = Elektronikwerkzeug
term-cuttingtorch = Schneidbrenner
term-crowbar = Brecheisen
term-boltcutters = Bolzenschneider
term-rope = Seil
term-grapplinghook = Wurfhaken
term-ducttape = Klebeband
term-glowstick = Knicklicht
term-spraypaint = Sprühdose
term-sparemagazine = Ersatzmagazin
term-firstaidkit = Verbandskasten
term-medkit = Arzttasche
term-surgicalkit = Operationsbesteck
term-medicalscanner = Medscanner
term-injector = Injektor
term-breathingmask = Atemmaske
term-streetclothes = Straßenkleidung
term-businesssuit = Anzug
term-mirrorshades = Spiegelbrille
term-holster = Halfter
term-backpack = Rucksack
term-sleepingbag = Schlafsack
term-tent = Zelt
term-daysration = Tagesration
term-waterbottle = Wasserflasche
term-deckofcards = Kartenspiel

## Munition

term-ap = panzerbrechend
term-hollowpoint = Hohlspitz
term-blade = Klinge
term-mono = Monoklinge

## Modifikatoren

term-ambush = Hinterhalt
term-immobiletarget = unbewegliches Ziel
term-largetarget = großes Ziel
term-silhouetted = Silhouette
term-turningtoface = Umdrehen
term-fromthehip = aus der Hüfte
term-fastdraw = Schnellziehen
term-running = rennend
term-twoweapons = zwei Waffen
term-blinded = geblendet
term-smalltarget = kleines Ziel
term-tinytarget = winziges Ziel
term-indirect = indirekt
term-movingtargetrefover10 = bewegtes Ziel (REF über 10)
term-movingtargetrefover12 = bewegtes Ziel (REF über 12)
term-movingtargetrefover14 = bewegtes Ziel (REF über 14)

## Deckung

term-sheetrockwall = Gipswand
term-wooddoor = Holztür
term-blockwall = Hohlblockwand
term-carbody = Karosserie
term-cardoor = Autotür
term-heavywooddoor = Schwere Holztür
term-steeldoor = Stahltür
term-brickwall = Ziegelmauer
term-mailbox = Briefkasten
term-curb = Bordstein
term-stonewall = Steinmauer
term-tree = Baum
term-utilitypole = Strommast
term-engineblock = Motorblock
term-armoredcar = Panzerwagen

## Objects, vehicles and decks

term-speaker = Lautsprecher
term-spydrone = Spähdrohne
term-gundrone = Kampfdrohne
term-turret = Geschützturm
term-scooter = Motorroller
term-citycar = Stadtauto
term-sedan = Mittelklassewagen
term-sportscar = Sportwagen
term-van = Lieferwagen
term-truck = Lastwagen
term-standarddeck = Standarddeck
term-useddeck = Gebrauchtes Deck
term-portabledeck = Tragbares Deck
term-cyberlimbdeck = Cybergliedmaßen-Deck
term-combatdeck = Kampfdeck
term-cellulardeck = Funkdeck
term-deckspeedupgrade = Deck-Beschleuniger
term-datawallupgrade = Datenmauer-Verstärkung
term-deckmemoryupgrade = Deck-Speichererweiterung
term-trodes = Troden
term-deckkeyboard = Deck-Tastatur
term-vehicleturret = Fahrzeugturm
term-fixedmount = starre Lafette

## Roles and NPC templates

term-techie = Techniker
term-media = Reporter
term-cop = Polizist
term-corporate = Konzerner
term-fixer = Schieber
term-nomad = Nomade
term-gambler = Zocker
term-bystander = Passant
term-streetpunk = Straßenpunk
term-securityguard = Wachmann
term-beatcop = Streifenpolizist
term-nomadraider = Plünderer
term-bodyguard = Leibwächter
term-corporatetrooper = Konzernsoldat
term-corporatesolo = Konzernsolo
