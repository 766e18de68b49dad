cmd-help = Die Befehle nach Aufgaben und erste Schritte, oder die Seite eines Befehls mit Beispielen
    .command = Der Befehl, der erklärt werden soll, etwa: shoot

## Der Rundgang

help-title = Firefight: Würfel und Regeln für Cyberpunk 2020
# Der Verlag verlangt diesen Hinweis wörtlich, darum bleibt er englisch.
help-notice = Firefight is unofficial content provided under the Homebrew Content Policy of R. Talsorian Games and is not approved or endorsed by RTG. This content references materials that are the property of R. Talsorian Games and its licensees.
help-home = Startseite
help-more = Mehr zu …
help-index = Die mit … haben eigene Unterbefehle. Die Menüs führen zu ihnen und zu Beispielen.
help-tried = Das war { $call }. Nur du siehst es, und gespeichert wurde nichts.

help-page-new_player = Neu am Tisch
help-new-player =
    1. Hol dir einen Charakter: Wähl unten eine Rolle und tipp einen Namen. Für einen eigenen gibt es { $build } und { $import }.
    2. Würfle: { $show } hat ein Menü deiner Fertigkeiten, und { $check } nimmt eine Schwierigkeit. Verlangt die Spielleitung eine Probe, drück auf Würfeln.
    3. Kämpfe: Die Übersicht ruft dich auf, wenn du dran bist. Wähl ein Ziel aus ihrem Menü und beende dann deinen Zug.

help-page-new_gm = Neu als SL
help-new-gm =
    1. Übernimm die Leitung mit { $start }, und lass deine Runde für ihre Charaktere `/help` tippen.
    2. Hol mit { $spawn } die Gegner dazu. Sie bleiben verborgen, bis die Runde sie trifft.
    3. Beginne mit { $fight }, und spiel den Rest über die Übersicht. Zwischen Kämpfen lässt { $check } mit `call:true` alle würfeln.

help-page-start = Start
help-page-dice = Würfel
help-dice =
    `/roll 2W6+1` wirft beliebige Würfel. Wörter dahinter sind die Beschriftung, und `!` lässt sie explodieren.

    Sobald du einen Charakter hast, kennt `/check skill:Pistole difficulty:20` dein Attribut, deine Fertigkeit und deine Wunden.

    Lieber echte Würfel? Häng `roll:7` an eine Probe oder einen Angriff, und Firefight erledigt den Rest. Mit `secret:true` siehst nur du einen Wurf, bis du ihn aufdeckst.
help-try-roll = Probewurf

help-page-character = Dein Charakter
help-character =
    `/character build` führt dich durch die Erschaffung. Oder drei Zeilen machen dich kampfbereit:
    `/character create name:Nelly role:Solo stats:REF 9 KPB 7 skills:Pistole 6`
    `/armor wear item:Leichte Panzerjacke`
    `/weapon add item:Sternmeyer Type 35`

    Attribute, die du weglässt, sind 6, und Namen werden beim Tippen ergänzt. `/character show` zeichnet deine Karte, würfelt deine Fertigkeiten und führt zu deiner Ausrüstung.

    Du hast schon einen Bogen? `/character import` liest eingefügte Werte, einen Foundry-Akteur oder eine Tabelle.
help-try-layers = Lagen ausprobieren

help-page-combat = Kämpfen
help-combat =
    `/shoot target:Ganger 1` ist ein ganzer Angriff, vom Wurf bis zum Betäubungswurf. Ergänze bei Bedarf `mode:burst` oder `range:medium`. `/melee` macht dasselbe im Nahkampf, und `/shield grab` bringt jemanden zwischen dich und die Kugeln.

    Im Kampf ruft eine Übersicht auf, wer dran ist, und ihre Menüs und Knöpfe spielen den ganzen Zug.

    Unsicher, ob das eine gute Idee ist? `/odds shoot` sagt es dir vorher. War es keine, gibt es `/stabilize`.
help-try-shot = Salve ausprobieren

help-page-gm = Leiten
help-gm =
    Übernimm die Spielleitung, hol die Gegner dazu und würfle Initiative:
    `/campaign start`
    `/npc spawn template:Ganger count:3`
    `/fight start`

    Die Runde sieht die Wunden eines NSC in Worten, nie seine Zahlen; dir zeigt sie der Knopf „Details“. `/set` überstimmt alles, und `/odds fight` verrät dir vorher, ob die Gruppe überlebt.

    Es gilt das Grundregelwerk, bis du mit `/rules preset` oder `/rules set` Hausregeln wählst.
help-look-up-rule = Regel nachschlagen

help-page-street = Die Straße
help-street =
    `/license` beantragt Waffenscheine und spielt Polizeikontrollen durch, `/gun` kauft und verkauft, legal oder nicht.

    `/tailor` berechnet jedes Kleidungsstück, auf Wunsch gepanzert. Mit `/gamble showdown` bluffst du deine Mitspieler wirklich.

    `/money` führt Buch, und `/calendar advance` der Spielleitung heilt Wunden, zahlt Einkommen, berechnet den Unterhalt und stellt Waffenscheine zu.

    `/life` hat Arbeit, Unterhalt, Krankenhaus, Ruf und die Fähigkeiten der Rollen. `/recap` fasst einen Abend zusammen und vergibt IP, und `/ip spend` steigert eine Fertigkeit.
help-try-tailor = Jacke berechnen

help-page-commands = Alle Befehle
help-page-credits = Quellen und Dank
help-credits =
    Cyberpunk 2020 stammt von Mike Pondsmith und R. Talsorian Games. Die Hausregeln kommen von cyberpunk2020.de:
    • Panzerung in Lagen: Mike Pondsmith, deutsch von Blechpirat
    • Wunden und Prellungen, 2W10, Waffenscheine und addierte Kleiderpreise: Realityhack
    • Menschliche Schilde: sparky
    • Rückstoß: Derek Quintanar (Blackhand's Street Weapons), deutsch von Steelrain und Karsten
    • Der Gambler: © Karsten, cyberpunk2020.de

    `/rules explain` nennt die Quelle jeder Regel. Firefight { $version } ist freie Software unter der MIT- oder Apache-2.0-Lizenz. Die Bilder nutzen die DejaVu-Schriften.

## Die Seite eines Befehls

help-unknown = Kein einzelner Befehl heißt „{ $typed }“. `/help` listet sie unter „Alle Befehle“.
help-pick = Mehr zu einem davon …
help-pick-between = Mehr zu /{ $first } bis /{ $last } …
help-subcommands = Befehle
help-examples = Beispiele
help-options = Optionen
help-required = (Pflicht)
help-who = Wer darf: { $who }.

help-note-roll =
    • `2W6+1`, `3d6` und `d%` sind Würfel, dazu `+ - * /` und Klammern. Geteiltes wird abgerundet.
    • `1W10!` explodiert. `4W6kh3` behält die höchsten drei; `kl`, `dh` und `dl` behalten und streichen entsprechend.
    • `2W6ro1` wirft Einsen einmal neu, `2W6rr<3` so lange, bis sie weg sind. `8W10cs>=7` zählt Erfolge.
    • `6#3W6` wiederholt. `1W10! + REF + Pistole` liest deinen Bogen.
help-note-shoot = Mit `base`, `sp` und `btm` statt Charakteren ist es ein Rechner und speichert nichts. Tippst du deinen eigenen `roll` ein und triffst, kannst du auch Trefferzonen und Schaden eintippen oder würfeln lassen.
help-note-check = Mit `call:true` verlangt die Spielleitung die Probe, und eine Nachricht sammelt die Ergebnisse. Alle drücken auf Würfeln. Drückt die Spielleitung, würfelt sie für die NSC, und beim nächsten Mal für alle, die noch fehlen. Die letzten 10 Aufforderungen bleiben erhalten.
help-note-layer = Jede Lage ist ein Name aus dem Katalog, ein Name mit SP wie `Hautverstärker 10` oder nur die SP. Gespeichert wird nichts.
help-note-character-create = `stats` nimmt INT, REF, TECH, COOL, ATTR, GLÜCK, MA, KPB und EMP, die ohne Angabe 6 sind, außerdem BTM, RUF, ALTER, EB, EINKOMMEN und BOOST. Mit `template` ändern die anderen Optionen einen fertigen Charakter. Wählt jemand aus der Runde den Namen eines verborgenen NSC, bekommt der NSC ein `NPC` vor seinen.
help-note-character-edit = Ein Vorzeichen ändert ein Attribut, ALTER, EB oder EINKOMMEN: `REF +2`, `EB -50`. Fertigkeiten, BTM, RUF und BOOST werden immer auf die Zahl gesetzt, weil gedruckte Bögen sie mit Vorzeichen schreiben.
help-note-character-show = Auf der Karte zeigt die Figur die SP jeder Trefferzone. `/14` darunter sind die SP ohne Abnutzung, `⚙12` die verlorenen Strukturpunkte eines Cyberglieds, ein Kreuz ist ein verlorenes Glied. Auf der Wundleiste sind Balken Wundschaden und Rauten Prellschaden.
help-note-character-import = Ohne Option öffnet sich ein Formular, in das du Werte einfügen kannst. Die Antwort listet, was übernommen, geraten und ausgelassen wurde, und ein Rückgängig nimmt alles zurück.
help-note-undo = Du kannst deinen eigenen Befehl zurücknehmen, wenn der Bot darin nicht gewürfelt hat. Die Spielleitung kann jede der letzten 200 Änderungen zurücknehmen. Verknüpfungen, Löschungen von Daten und gespeicherte Würfe lassen sich nicht zurücknehmen.
help-note-gamble = Der Gambler ist © Karsten, cyberpunk2020.de. Der Showdown stammt von Firefight: siehe `/rules explain topic:showdown`.
