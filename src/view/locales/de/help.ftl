cmd-help = Ein geführter Einstieg oder die Seite eines Befehls mit Beispielen
    .command = Der Befehl, der erklärt werden soll, etwa: shoot

## Der Rundgang

help-title = Firefight: Würfel und Regeln für Cyberpunk 2020
help-start =
    Sag, wer auf wen schießt, und Firefight rechnet Wurf, Panzerung, Wunde und Rettungswürfe aus und zeigt dir den Rechenweg. Einrichten musst du nichts. Probier:
    `/roll 1W10! + 14`
    `/shoot weapon:Uzi base:14 sp:14 btm:2`

    Der Rundgang dauert zwei Minuten, und `/help command:shoot` hat Beispiele für jeden einzelnen Befehl. Jede Änderung lässt sich per Knopf rückgängig machen, also probier ruhig herum.
# Der Verlag verlangt diesen Hinweis wörtlich, darum bleibt er englisch.
help-notice = Firefight is unofficial content provided under the Homebrew Content Policy of R. Talsorian Games and is not approved or endorsed by RTG. This content references materials that are the property of R. Talsorian Games and its licensees.
help-begin = Rundgang starten
help-next = Weiter: { $page }
help-home = Startseite

help-page-start = Start
help-page-dice = Würfel
help-dice =
    `/roll 2W6+1` wirft beliebige Würfel. Wörter dahinter sind die Beschriftung, und `!` lässt sie explodieren.

    Sobald du einen Charakter hast, kennt `/check skill:Pistole difficulty:20` dein Attribut, deine Fertigkeit und deine Wunden.

    Lieber echte Würfel? Häng `roll:7` an eine Probe oder einen Angriff, und Firefight erledigt den Rest. Mit `secret:true` siehst nur du einen Wurf, bis du ihn aufdeckst.
help-try-roll = Probewurf

help-page-character = Dein Charakter
help-character =
    Drei Zeilen machen dich kampfbereit:
    `/character create name:Nelly role:Solo stats:REF 9 KPB 7 skills:Pistole 6`
    `/armor wear item:Leichte Panzerjacke`
    `/weapon add item:Sternmeyer Type 35`

    Attribute, die du weglässt, sind 6, und Namen werden beim Tippen ergänzt. `/character show` zeichnet deine Karte.

    Du hast schon einen Bogen? `/character import` liest eingefügte Werte, einen Foundry-Akteur oder eine Tabelle.
help-try-layers = Lagen ausprobieren

help-page-combat = Kämpfen
help-combat =
    `/shoot target:Ganger 1` ist ein ganzer Angriff, vom Wurf bis zum Betäubungswurf. Ergänze bei Bedarf `mode:burst` oder `range:medium`. `/melee` macht dasselbe im Nahkampf, und `/shield grab` bringt jemanden zwischen dich und die Kugeln.

    Im Kampf ruft eine Übersicht auf, wer dran ist, und ihre Knöpfe spielen einen gewöhnlichen Zug.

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
help-try-rules = Regel nachschlagen

help-page-street = Die Straße
help-street =
    `/license` beantragt Waffenscheine und spielt Polizeikontrollen durch, `/gun` kauft und verkauft, legal oder nicht.

    `/tailor` berechnet jedes Kleidungsstück, auf Wunsch gepanzert. Mit `/gamble showdown` bluffst du deine Mitspieler wirklich.

    `/money` führt Buch, und `/calendar advance` der Spielleitung heilt Wunden, zahlt Einkommen und stellt Waffenscheine zu.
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
help-note-layer = Jede Lage ist ein Name aus dem Katalog, ein Name mit SP wie `Hautverstärker 10` oder nur die SP. Gespeichert wird nichts.
help-note-character-create = `stats` nimmt INT, REF, TECH, COOL, ATTR, GLÜCK, MA, KPB und EMP, die ohne Angabe 6 sind, außerdem BTM, RUF, ALTER, EB, EINKOMMEN und BOOST.
help-note-character-edit = Ein Vorzeichen ändert ein Attribut, ALTER, EB oder EINKOMMEN: `REF +2`, `EB -50`. Fertigkeiten, BTM, RUF und BOOST werden immer auf die Zahl gesetzt, weil gedruckte Bögen sie mit Vorzeichen schreiben.
help-note-character-show = Auf der Karte zeigt die Figur die SP jeder Trefferzone. `/14` darunter sind die SP ohne Abnutzung, `⚙12` die verlorenen Strukturpunkte eines Cyberglieds, ein Kreuz ist ein verlorenes Glied. Auf der Wundleiste sind Balken Wundschaden und Rauten Prellschaden.
help-note-character-import = Ohne Option öffnet sich ein Formular, in das du Werte einfügen kannst. Die Antwort listet, was übernommen, geraten und ausgelassen wurde, und ein Rückgängig nimmt alles zurück.
help-note-undo = Du kannst deinen eigenen Befehl zurücknehmen, wenn der Bot darin nicht gewürfelt hat. Die Spielleitung kann jeden der letzten 200 zurücknehmen.
help-note-gamble = Der Gambler ist © Karsten, cyberpunk2020.de. Der Showdown stammt von Firefight: siehe `/rules explain topic:showdown`.
