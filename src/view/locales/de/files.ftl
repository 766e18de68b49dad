## Befehle

cmd-character-import = Werteblock, Foundry-Akteur, Tabelle oder Export einlesen; ohne Option kommt ein Formular
    .file = Tabelle, Werteblöcke oder JSON aus Foundry, cybersmilys Generator, einer NSC-Liste oder Firefight
    .text = Ein Werteblock in einer Zeile, etwa: Razor REF 8 KPB 7 Fertigkeiten: Pistole 6 Waffen: Uzi
    .npc = Spielleitung: als NSC (true) oder Spielercharaktere (false), egal was in der Datei steht
    .name = Ein anderer Name, für einen einzelnen Charakter
cmd-character-export = Charaktere sichern: vollständig als JSON, und als CSV für Tabellenprogramme
    .name = Ein Charakter oder mehrere; sonst dein aktiver
    .format = Nur JSON, nur CSV oder ein PDF zum Drucken
    .all = Alle Charaktere, deren Bogen du sehen darfst
cmd-catalog = Waffen, Panzerung, Munition und Ausrüstung dieser Kampagne
cmd-catalog-import = Spielleitung: Gegenstände eurer Runde aus einer Datei aufnehmen
    .file = Eine Tabelle (CSV, TSV, XLSX), eine JSON-Liste oder Foundry-Gegenstände (JSON, .db-Paket oder ZIP)
cmd-catalog-add = Spielleitung: Waffe, Panzerung oder Munition aufnehmen oder ändern; nur mit cost ist es Ausrüstung
    .item = Der Name; bei einem bekannten ersetzen deine Angaben die bisherigen Werte
    .damage = Waffe: ihre Würfel, etwa 2W6+1
    .kind = Waffe: ihre Art; sonst eine Pistole, oder eine MP, wenn sie automatisch ist
    .accuracy = Waffe: ihre Zielgenauigkeit (ZG)
    .shots = Waffe: wie viele Schuss ihr Magazin fasst
    .rof = Waffe: ihre Feuerfrequenz; über 3 ist automatisch
    .range = Waffe: ihre Reichweite in Metern
    .caliber = Waffe: ihr Kaliber, etwa 9 mm, .45 oder 12/70
    .reliability = Waffe: wie leicht sie Ladehemmung hat
    .damage_kind = Waffe: ob sie Wund-, Prell- oder Betäubungsschaden macht
    .clip = Waffe: ob sie ein Wechselmagazin hat
    .mounted = Waffe: sie ist an einem Fahrzeug oder einer Lafette montiert
    .blast = Waffe: ihr Explosionsradius in Metern
    .ammo = Waffe: womit sie geladen ist
    .skill = Waffe: ihre Fertigkeit, falls nicht die übliche
    .min_body = Waffe: ein Körperbau-Minimum anstelle der Rückstoßformel
    .cost = Der Preis in Eurobucks
    .sp = Panzerung: ihr Panzerungswert
    .covers = Panzerung: was sie schützt, etwa: Torso, Arme
    .ev = Panzerung: ihre Behinderung
    .hard = Panzerung: sie ist hart
    .sp_factor = Munition: ihr Faktor für den Panzerungswert, etwa 1/2
    .damage_factor = Munition: ihr Faktor für den Schaden, der durchkommt, etwa 1,5
    .edge = Waffe oder Munition: sie schneidet Panzerung wie eine Klinge oder Monoklinge
    .permit = Munition: der Zusatz, den man zum Führen braucht
cmd-catalog-show = Waffen, Panzerung und Munition auflisten oder ein Stück ansehen
    .item = Ein Gegenstand, mit allen Werten
    .section = Nur dieser Teil der Liste
    .page = Welche Seite der Liste
cmd-catalog-remove = Spielleitung: einen Gegenstand aus dem Katalog dieser Kampagne nehmen
    .item = Einer der eigenen Gegenstände der Kampagne
    .all = Alle eigenen Gegenstände der Kampagne
cmd-campaign-export = Spielleitung: die ganze Kampagne als Datei sichern
cmd-campaign-import = Eine exportierte Kampagne in diese leere laden, mit dir als Spielleitung
    .file = Eine Datei aus /campaign export
export-format-json = JSON
exported-as-json = Das JSON enthält alles, und `/character import` liest es in jeder Kampagne wieder ein.
export-format-csv = CSV
exported-as-csv = Die CSV öffnest du im Tabellenprogramm. Auch sie lässt sich importieren, aber ohne Waffenscheine, Abnutzung und Zustände.
export-format-pdf = PDF
exported-as-pdf = Das PDF enthält den ganzen Bogen zum Drucken. Importieren lässt es sich nicht.
export-too-many-to-print = Ein PDF fasst höchstens { $most } Bögen. Nenne weniger Charaktere.
printout-sp = SP { $location }

## Charaktere

import-form = Werteblock importieren
import-form-text = Ein Werteblock oder mehrere
import-form-example =
    Razor (Solo)
    REF 8 KPB 7
    Fertigkeiten: Pistole 6
    Panzerung: Flakweste
    Waffen: Armalite 44
import-form-npc = Als NSC? (ja oder nein)
import-form-no = nein
import-npc-needs-gm = NSC kann nur die Spielleitung importieren. Lass `npc` weg, um eigene Charaktere zu importieren.
import-file-or-text = Gib `file` oder `text` an, nicht beides.
imported-character = Importiert: { $name }
imported-characters = Importiert: { $count } Charaktere{ $npcs ->
        [0] {""}
        [one] , davon ein NSC
       *[other] , davon { $npcs } NSC
    }
imported-yours = Die Spielercharaktere gehören dir, bis du sie mit `/character give` weitergibst.{ $gm ->
        [yes] {" "}Waren sie als NSC gemeint, mach den Import rückgängig und wiederhole ihn mit `npc:true`.
       *[no] {""}
    }
export-name-or-all = Gib `name` oder `all:true` an, nicht beides.
exported-characters = Exportiert: { $names }

## Kampagnen

exported-campaign = Die Kampagne ist exportiert
exported-campaign-use = `/campaign import` lädt die Datei in eine leere Kampagne, auf jedem Server oder in der Konsole. Sie enthält die Werte der NSC, aber nicht das Protokoll.
exported-showdowns = Blätter werden nie exportiert. In der Datei gelten offene Showdowns daher als abgebrochen, die Einsätze sind zurückgezahlt. Hier gehen sie weiter.
import-not-empty = Diese Kampagne hat schon Charaktere oder eigene Ausrüstung, die ein Import ersetzen würde. Importiere in einem anderen Kanal, oder nutze zuerst `/campaign delete`.
imported-campaign = Die Kampagne ist importiert
imported-campaign-by = { $user } leitet sie. Charaktere behalten ihre Besitzer; `/character give` gibt einen weiter.
imported-fight = Ihr Kampf geht in diesem Kanal weiter: siehe `/fight show`.{ $ended ->
        [0] {""}
        [one] {" "}Ein Kampf in einem anderen Kanal ist beendet.
       *[other] {" "}{ $ended } Kämpfe in anderen Kanälen sind beendet.
    }

## Der Katalog

imported-items = Importiert: { $count ->
        [one] ein Gegenstand
       *[other] { $count } Gegenstände
    }
imported-replacing = { $count ->
        [one] Einer davon ersetzt
       *[other] { $count } davon ersetzen
    }, was die Kampagne unter demselben Namen hatte.
catalog-added = { $replaces ->
        [yes] Im Katalog geändert
       *[no] In den Katalog aufgenommen
    }: { $name }
catalog-add-example =
    Sag, was es ist. Eine Waffe braucht `damage`, Panzerung `sp` und Munition `sp_factor` oder `damage_factor`:
    `/catalog add item:Hornisse kind:smg damage:2W6+3 rof:20`
    `/catalog add item:Staubmantel sp:12 covers:Torso, Arme`
    `/catalog add item:Treibspiegel sp_factor:1/3 damage_factor:1/2`
catalog-add-mixed = Diese Optionen gehören zu verschiedenen Dingen. Gib nur die einer Waffe, einer Panzerung oder einer Munition an.
catalog-bad-factor = „{ $typed }“ ist kein Faktor. Gib eine Zahl von 0 bis 10 an, etwa `1/2` oder `1,5`.
catalog-title = Katalog{ $pages ->
        [1] {""}
       *[other] , Seite { $page } von { $pages }
    }
catalog-footer = { $own ->
        [0] Die Spielleitung nimmt eure Ausrüstung mit `/catalog add` oder `/catalog import` auf.
       *[other] ★ steht bei der eigenen Ausrüstung dieser Kampagne ({ $own }). Mit `item` siehst du alle Werte.
    }
catalog-previous = Zurück
catalog-next = Nächste Seite
catalog-section-own = eigene Ausrüstung
catalog-section-weapons = Waffen
catalog-section-armor = Panzerung
catalog-section-ammo = Munition
catalog-unknown = Im Katalog heißt nichts „{ $typed }“. `/catalog show` listet alles auf.
catalog-is-own = Eigene Ausrüstung dieser Kampagne.
catalog-ammo = Munition
catalog-shots = { $shots } Schuss
catalog-conceal = { $code ->
        [not] { $conceal }
       *[other] Versteck: { $conceal }
    }
catalog-mounted = montiert
catalog-min-body = Körperbau-Minimum { $body }
catalog-skill = Fertigkeit: { $skill }
catalog-cost = Preis: { $cost }
catalog-halved = gegen Klingen halbiert
catalog-permit-sa1 = braucht SA1
catalog-permit-sa2 = braucht SA2
catalog-nothing-own = Diese Kampagne hat keine eigene Ausrüstung, und die eingebaute lässt sich nicht entfernen.
catalog-not-own = „{ $typed }“ ist keiner der eigenen Gegenstände dieser Kampagne, und eingebaute lassen sich nicht entfernen. `/catalog show section:own` listet sie auf.
catalog-item-or-all = Nenne mit `item` einen Gegenstand, oder entferne mit `all:true` die ganze eigene Ausrüstung.
catalog-removed = Aus dem Katalog entfernt: { $count ->
        [one] { $name }
       *[other] { $count } Gegenstände
    }
catalog-removed-kept = Charaktere behalten, was sie schon haben.

## Abgelehnte Dateien

file-too-large = Die Datei ist größer als { $mib } MiB. Teile sie auf, oder speichere sie ohne Bilder.
file-campaign-too-large = Das ist mehr, als eine Kampagne fassen darf. Lösche dort, wo sie herkommt, einige Charaktere, und exportiere sie neu.
file-broken-gzip = Die gzip-Datei ist beschädigt oder kein Export einer Kampagne. Exportiere die Kampagne neu, oder entpacke die Datei und schick ihren Inhalt.
file-too-large-to-export = Der Export wäre größer als { $mib } MiB, und so viel nimmt kein Import. Exportiere weniger Charaktere auf einmal, oder lösche einige.
file-unpacks-too-large = Die Arbeitsmappe ist entpackt größer als { $mib } MiB. Speichere nur das nötige Blatt, als CSV.
file-too-many-cells = Die Datei hat mehr als { $cells } Werte oder { $sheets } Blätter. Speichere nur den nötigen Teil.
file-too-many-values = Diese Datei hat mehr als { $most } JSON-Werte. Exportiere weniger Charaktere oder Gegenstände auf einmal.
file-too-many-records = Die Datei hat mehr als { $most } Zeilen. Speichere nur den nötigen Teil.
file-text-too-long = Der Text hat keine Kopfzeile und ist zu lang für Werteblöcke: Sie dürfen { $kib } KiB umfassen, in Zeilen üblicher Länge. Teile ihn auf.
file-empty = Die Datei ist leer. Speichere sie noch einmal, mit Inhalt.
file-binary = Das ist ein Bild, ein PDF oder eine andere Datei ohne reinen Text. Nimm XLSX, oder speichere CSV, TSV, JSON oder Text als UTF-8.
file-other-office = Das ist eine alte oder kennwortgeschützte Arbeitsmappe oder eine andere Office-Datei. Speichere sie ohne Kennwort als XLSX oder CSV.
file-broken-workbook = Die Arbeitsmappe oder das ZIP ist beschädigt oder unvollständig. Speichere oder packe die Datei neu.
file-open-quote = In Zeile { $row } beginnt ein Anführungszeichen, das nie geschlossen wird. Schließe oder entferne es.
file-broken-json = Das JSON bricht ab oder hat einen Fehler in Zeile { $line }, Spalte { $column }. Korrigiere es dort, oder exportiere es neu.
file-broken-export = Der Export hat einen Fehler bei { $field }, in Zeile { $line }: { $detail }. Korrigiere ihn dort, oder exportiere neu.
file-unknown-key = Im Export steht der Schlüssel { $key }, der hier nichts bedeutet. Korrigiere die Schreibweise, oder entferne ihn.
file-too-many-columns = Die Datei hat mehr als { $most } Spalten. Speichere nur den nötigen Teil.
file-too-many-objects = Die Datei hat mehr als { $most } JSON-Objekte und -Listen. Exportiere weniger Charaktere oder Gegenstände auf einmal.
file-newer-export = Der Export stammt aus einem neueren Firefight (Format { $version }). Bitte den Betreiber dieses Bots um ein Update.
file-holds-characters = Die Datei enthält Charaktere. Nutze `/character import`.
file-holds-gear = Die Datei enthält Ausrüstung. Die Spielleitung nimmt sie mit `/catalog import` auf.
file-holds-campaign = Die Datei enthält eine ganze Kampagne. Nutze `/campaign import`.
file-no-characters = Darin steht kein Charakter. Ein Werteblock lautet etwa `Razor REF 8 KPB 7 Fertigkeiten: Pistole 6`; eine Tabelle braucht eine Kopfzeile mit `Name` und Attributen wie `REF`; ein Foundry-Akteur muss aus dem System cyberpunk2020 stammen.
file-no-gear = Darin steht keine Ausrüstung. Eine Tabelle oder JSON-Liste braucht `Name` und dazu `Schaden`, `Panzerung`, `HC` oder `Preis`; Foundry-Gegenstände müssen aus dem System cyberpunk2020 stammen.
file-no-campaign = Das ist keine exportierte Kampagne. Nimm eine Datei aus `/campaign export`; Charaktere und Ausrüstung kommen über `/character import` und `/catalog import` herein.
file-one-name = Darin stehen mehrere Charaktere, und `name` gilt nur für einen einzelnen. Lass es weg.
file-only-header = Unter der Kopfzeile steht nichts. Ergänze für jeden Eintrag eine Zeile.
file-nothing-usable = Nichts ließ sich importieren. Korrigiere Folgendes und versuche es noch einmal:
file-broken-archive = Dieses ZIP ist beschädigt, hat ein Passwort oder ist ungewöhnlich gepackt. Pack es als einfaches ZIP neu.
file-too-many-entries = Dieses ZIP hat mehr als { $most } Dateien und Ordner. Pack nur die Ordner, die du brauchst.
file-archive-too-large = Das JSON in diesem ZIP ist entpackt größer als { $mib } MiB. Pack nur die Ordner, die du brauchst.
file-no-json-in-archive = Dieses ZIP enthält keine JSON-Dateien. Schick eine Tabelle oder einen Werteblock einzeln und ungepackt.
file-level-db = Das ist ein Kompendium, wie Foundry 11 und neuer es ablegen. Entpack es mit `fvtt package unpack` zu JSON oder exportiere die Gegenstände, und pack diese Dateien als ZIP.

## Der Bericht eines Imports

import-taken = Importiert
import-skipped = Übersprungen
import-left-out = Weggelassen
import-guessed = Geraten
import-more = … und { $count } weitere
import-report-attached = Der angehängte Bericht führt alles auf.
import-row = Zeile { $row }
import-cell = in Zelle { $cell }
import-bad-value = { $field } ist „{ $text }“, muss aber { $expected } sein.
import-date = Dein Tabellenprogramm hat vielleicht ein Datum daraus gemacht: Formatiere die Spalte als Text.
expected-whole = eine ganze Zahl von { $min } bis { $max }
expected-shorter = kürzer als { $most } Zeichen
expected-name = ein Name von höchstens { $most } Zeichen mit einem Buchstaben oder einer Ziffer
expected-damage = ein Wurf wie 2W6+1
expected-money = ein Betrag wie 1250 oder 37,50 ohne mehrdeutiges Tausender- oder Dezimalzeichen
expected-caliber = ein Kaliber wie 9 mm, .45 oder 12/70
expected-ammo = eine Munition aus dem Katalog wie ap
expected-reliability = VR, ST oder UR
expected-conceal = P, J, L oder N
expected-damage-kind = kill, bruise oder stun
expected-edge = Klinge, Mono oder stumpf
expected-coverage = eine Liste von Trefferzonen wie „Torso, Arme“ oder „alles“
expected-yes-or-no = ja oder nein
expected-stats = eine Liste von Attributen wie „REF 8 KPB 7“
expected-skill = eine Fertigkeit wie Pistole
expected-role = eine Rolle wie Solo
expected-humanity = Menschlichkeit in ganzen und halben Punkten, etwa 7,5, oder Würfel wie 2W6
expected-surgery = N, M, MA oder CR
expected-weight = ein Gewicht wie 0,5 kg
skipped-no-name = Der Name fehlt.
skipped-no-sp = Der Panzerungswert fehlt.
skipped-no-damage-or-sp = Es gibt weder Schaden noch Panzerungswert.
skipped-no-numbers = Da steht nur ein Name.
skipped-totals = Das sieht nach einer Summenzeile aus.
skipped-extra-cells = Die Zeile hat mehr Zellen als die Kopfzeile. Setze Werte, die das Trennzeichen enthalten, in Anführungszeichen.
skipped-broken-json = Das ist kein vollständiges JSON.
skipped-flaw = { $field } von { $subject } ist unmöglich oder über der Grenze.
skipped-repeated = Ein früherer Eintrag hat denselben Namen.
skipped-taken = So heißt hier schon ein Charakter. Lösche ihn zuerst, oder importiere diesen allein mit einem anderen `name`.
skipped-chip = Das ist ein Fertigkeitschip und braucht keinen Eintrag: `/cyberware chip` hat einen für jede Fertigkeit.
omitted-columns = Unbekannte oder doppelte Spalten: { $headers }
omitted-sheet = Dieses Blatt enthält keine solche Tabelle.
omitted-text = „{ $text }“ wurde nicht verstanden.
omitted-untracked = Wird hier nicht verwaltet: { $things }
omitted-gear = „{ $typed }“ steht nicht im Katalog; gib Schaden oder Panzerungswert in Klammern an.
omitted-skill = Es gibt keine Fertigkeit „{ $typed }“.
omitted-fourth-layer = { $item } ist nur im Gepäck: Es wäre die vierte Lage ({ $location }).
omitted-second-hard = { $item } ist nur im Gepäck: Es wäre die zweite harte Lage ({ $location }).
omitted-no-room = Für { $item } ist auf dem Bogen kein Platz.
omitted-licenses = Waffenscheine kommen nur mit, wenn die Spielleitung importiert. Sie kann sie auch mit `/license grant` erteilen.
omitted-value = { $field } „{ $text }“ wird bei so einem Gegenstand nicht geführt.
omitted-part = Von { $field } „{ $text }“ wird „{ $left }“ nicht geführt.
omitted-odd-damage = Der Schaden „{ $text }“ ist kein Würfelwurf. { $item } bleibt erhalten und fragt beim Einsatz nach `damage`.
omitted-files = Dateien, aus denen nichts zu importieren ist: { $files }
guess-matched = „{ $typed }“ gilt als { $name }.
guess-kind = { $item } gilt als { $kind }.
guess-typical = { $item } bekommt die üblichen Werte dieser Art: { $numbers }.
guess-coverage = { $item } schützt vermutlich: { $covers }.
guess-hard = { $item } gilt als hart.
guess-armor-order = Die Datei nennt keine Reihenfolge der Lagen, also liegt die schwächste Panzerung innen.
guess-average = Nicht angegeben und daher { $value }: { $stats }.
guess-modified = Bei { $stats } gilt der modifizierte Wert.
guess-unnamed = Der Name fehlte und ist nun { $name }.
guess-own = In der Datei ist das ein NSC. Die importiert nur die Spielleitung, also ist es dein eigener Charakter.
guess-read = { $field } „{ $text }“ gilt als { $taken }.
guess-blast = { $item } bekommt den üblichen Radius von { $metres } m.
guess-mono = { $item } gilt als Waffe mit Monoschneide.
guess-unknown-implants = Mit Namen übernommen, nur mit dem angegebenen Verlust, Schaden und SP: { $items }
guess-no-loss = Ein Implantat ohne angegebenen Verlust hat keine Menschlichkeit gekostet. `/humanity` zieht sie ab, falls EMP sie noch nicht zeigt.
guess-on-top = Implantate zählen zusätzlich zu { $stats }. Waren sie schon eingerechnet, senk den Wert mit `/character edit`.
guess-socket = Die Chips brauchen einen Sockel, also kam einer ohne Verlust dazu.
damage-is-odd = Der Schaden von { $weapon } ist „{ $odd }“. Gib den Angriff mit den Würfeln ein, die die Spielleitung festlegt, etwa `damage:2W6`.
