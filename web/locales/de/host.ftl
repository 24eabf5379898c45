host-renew-all-title = Neue Karten für alle in { $name } erstellen?
host-renew-all-text = Alle alten Karten werden ungültig. Angemeldete Geräte bleiben angemeldet. Ist nur eine Karte verloren, drück stattdessen auf den Namen der Person.
host-renew-all-yes = Neue Karten erstellen
host-add-players = Spieler hinzufügen
host-new-tournament = Neues Turnier
host-new-cards = Neue Karten
host-players = Spieler
host-role-organiser = Leitung
host-member-added = Die Person ist jetzt in der Gruppe.
host-add-existing = Jemanden hinzufügen, der hier schon ein Konto hat
host-members-online =
    { $count ->
        [one] { $count } Mitglied, { $online } online
       *[other] { $count } Mitglieder, { $online } online
    }
host-closed-group = Geschlossene Gruppe
host-sign-in-first = Melde dich zuerst an
host-group-for-members = Eine Gruppe ist nur für ihre Mitglieder.
host-no-group = Diese Gruppe gibt es nicht
host-no-group-text = Sie wurde gelöscht, oder du bist nicht darin.
host-this-group = Diese Gruppe
host-ladder = Rangliste
host-settings = Einstellungen
host-on = An
host-off = Aus

host-groups = Gruppen
host-reports = Meldungen
host-log = Protokoll
host-server = Server
host-first-host = Ein Server ohne Admin gibt beim Start einen Link aus. Wer diesen Link öffnet, wird Admin.
host-can-make-organiser = Ein Admin kann dir die Rolle „Leitung“ geben.
host-reports-waiting = Gemeldete Nachrichten warten auf dich.
host-sign-in-to-organise = Zum Verwalten anmelden
host-for-organisers = Für die Leitung
host-closed-means = Die Mitglieder sehen nur einander und ihre Leitung und spielen nur mit ihnen.
host-new-group = Neue Gruppe
host-group-example = Klasse 4b
host-make-group = Gruppe erstellen
host-members =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
host-no-groups = Erstelle eine Gruppe für deine Klasse oder deinen Verein. Füge dann die Namensliste ein und drucke für alle eine Anmeldekarte.
host-your-groups = Deine Gruppen

host-become = Admin werden
host-become-text = Als Admin betreust du diesen Server: Gruppen, Konten, Turniere und Einstellungen. Dieser Link gilt nur einmal.
host-will-be = { $name } wird Admin. Um jemand anderen zu wählen, drück oben auf den Namen.
host-not-now = Nicht jetzt

host-chat-hint = Die Spieler können einander während der Partien schreiben.
host-engine = Analyse-Engine
host-engine-hint = Die Spieler können nach den besten Zügen fragen und ihre Partien auswerten lassen.
host-sign-ups = Registrierung
host-sign-ups-hint = Wer neu ist, kann selbst ein Konto anlegen. Karten gelten in jedem Fall.
host-ratings = Sichtbare Wertungszahlen
host-ratings-hint = Die Spieler sehen Wertungszahlen und Ranglisten. Die Partien zählen in jedem Fall.
host-backup-broke-off = Das Herunterladen wurde unterbrochen. Versuch es noch mal.
host-backup-salvaged = Die Datenbank des Servers ist beschädigt. Diese Sicherung enthält, was zu retten war.
host-backup = Sicherung
host-backup-text = Eine Datei mit allen Konten, Partien und Turnieren. Sie enthält Namen und Chats, bewahre sie also geschützt auf. Währenddessen wird weitergespielt.
host-backup-making = Die Sicherung wird erstellt …
host-backup-download = Sicherung herunterladen

host-online = Online
host-offline = Offline
host-role-host = Admin
host-bot = Bot
host-muted = Stumm
host-blocked = Gesperrt
host-find-player = Namen suchen
host-online-only = Nur online
host-nobody-fits = Niemand gefunden.
host-no-players = Es gibt noch keine Spieler.
host-role = Rolle
host-role-player = Spieler
host-role-player-means = Spieler betreuen niemanden.
host-role-organiser-means = Die Leitung erstellt Gruppen und Turniere und betreut die Mitglieder ihrer Gruppen.
host-role-host-means = Admins dürfen auf diesem Server alles und können jede Rolle ändern.
host-role-title = Rolle von { $name } ändern?
host-role-yes = Rolle ändern
host-take-out-title = { $name } aus { $group } entfernen?
host-take-out-text = Die Partien und die Karte bleiben erhalten.
host-take-out-last-text = Die Partien und die Karte bleiben erhalten. Wer in keiner Gruppe ist, sieht alle außerhalb geschlossener Gruppen, kann mit ihnen spielen und wird nur von Admins betreut.
host-take-out-yes = Entfernen
host-block-title = { $name } sperren?
host-block-text = Die Person kann weder spielen noch sich anmelden, bis du sie entsperrst. Ihre Uhren laufen weiter.
host-block-yes = Sperren
host-renew-title = Neue Karte für { $name } erstellen?
host-renew-text = Die alte Karte wird ungültig. Hat jemand anderes sie benutzt, melde auch alle Geräte ab.
host-renew-yes = Neue Karte erstellen
host-renew-and-sign-out = Erstellen und alle Geräte abmelden
host-erase-title = { $name } löschen?
host-erase-text = Name, Karte und Chat werden für immer entfernt. Die Partien bleiben, ohne Namen.
host-erase-yes = Für immer löschen
host-erased = { $name } wurde gelöscht.
host-their-games = Partien
host-new-card = Neue Karte
host-muted-hint = Kann nicht im Chat schreiben.
host-blocked-hint = Kann weder spielen noch sich anmelden.
host-erase = Dieses Konto löschen

host-dismiss-text = Die Person leitet die Gruppe dann nicht mehr.
host-organisers = Leitung
host-take-out-named = { $name } entfernen
host-take-out = Entfernen
host-another-organiser = Weitere Leitung
host-role-first = Gib der Person zuerst unter „Spieler“ die Rolle „Leitung“.
host-adds-organisers = Ein Admin kann die Leitung erweitern.
host-open-title = { $name } öffnen?
host-open-text = Andere auf diesem Server sehen dann die Mitglieder und ihre Partien und können mit ihnen spielen.
host-open-yes = Gruppe öffnen
host-delete-title = { $name } löschen?
host-delete-text = Die Konten bleiben, mit Karten und Partien. Wer in keiner anderen geschlossenen Gruppe ist, sieht dann andere auf diesem Server und kann mit ihnen spielen. Sollen auch die Konten weg, lösche sie zuerst.
host-delete-group = Gruppe löschen

host-list = Deine Liste
host-list-type = Schreib einen Namen pro Zeile oder füge sie aus einer Tabelle ein
host-list-choose-file = CSV-Datei wählen oder ablegen
host-list-remove-file = Datei entfernen
host-list-encoding = Sehen Buchstaben falsch aus, wähle den Zeichensatz der Datei
host-encoding-automatic = Automatisch
host-encoding-western = Westeuropäisch
host-encoding-mac = Westeuropäisch, vom Mac
host-encoding-central = Mitteleuropäisch
host-encoding-baltic = Baltisch
host-encoding-cyrillic = Kyrillisch
host-encoding-greek = Griechisch
host-encoding-turkish = Türkisch
host-encoding-hebrew = Hebräisch
host-encoding-arabic = Arabisch
host-encoding-simplified = Chinesisch, vereinfacht
host-encoding-traditional = Chinesisch, traditionell
host-encoding-japanese = Japanisch
host-encoding-korean = Koreanisch
host-list-columns = Hake der Reihe nach die Spalten an, aus denen ein Name besteht
host-list-column = Spalte { $number }
host-list-headings = Die erste Zeile enthält Überschriften
host-list-new-players = Neue Spieler
host-list-empty = Hier erscheinen die Namen zum Prüfen.
host-list-too-large = Diese Datei ist zu groß für eine Klassenliste.
host-list-reading = Die Liste wird gelesen …
host-list-undecided = Hake die Spalten mit den Namen an.
host-list-taken-text = Vergebene Namen werden ausgelassen. Ist es eine andere Person mit demselben Namen, hake ihn an. Er bekommt dann eine Zahl angehängt.
host-list-partly = Du kannst diese Namen jetzt hinzufügen und die anderen danach.
host-list-names = Namen
host-list-taken = Vergeben
host-list-add =
    { $count ->
        [one] { $count } Person hinzufügen
       *[other] { $count } Personen hinzufügen
    }

host-cards-nobody = Es gibt niemanden, für den eine Karte zu erstellen ist.
host-cards-waiting = Anmeldekarten, die noch zu drucken sind: { $count }
host-cards-none = Es sind keine Karten zu drucken. Um neue zu erstellen, { $link }.
host-cards-none-link = öffne eine Gruppe
host-cards-done-title = Sind die Karten gedruckt?
host-cards-done-text = Diese Codes lassen sich nicht noch einmal anzeigen. Geht eine Karte verloren, kannst du eine neue erstellen.
host-cards-done-yes = Wegräumen
host-cards-not-yet = Noch nicht
host-cards-count =
    { $count ->
        [one] { $count } Anmeldekarte
       *[other] { $count } Anmeldekarten
    }
host-cards-help = Drucke sie, schneide sie aus und gib allen ihre eigene Karte.
host-cards = Anmeldekarten
host-cards-local = Nur dieser Computer erreicht den Server. Auf anderen Geräten gehen diese Karten also nicht. Starte den Server neu mit { $option } und lade diese Seite vor dem Drucken neu.
host-card-scan = Scanne das hier oder geh auf { $address } und gib ein:
host-card-keep = Zeig diese Karte niemandem.
