study-title = Studie
study-list = Studien
study-all = Alle Studien
study-yours = Deine Studien
study-of-groups = Mit deinen Gruppen geteilt
study-explained = Eine Studie sammelt Partien und Stellungen mit deinen Notizen. Du kannst sie auf jedem Gerät öffnen und mit anderen teilen.
study-choose = Studie wählen
study-size = { $count } Kapitel
study-by = Eine Studie von { $name }
study-not-found = Diese Studie gibt es nicht
study-not-found-why = Vielleicht ist sie privat oder wurde gelöscht.

study-new = Neue Studie
study-make = Studie erstellen
study-from-file = Aus einer PGN-Datei
study-save-as = Als Studie speichern
study-sign-in = Melde dich an, um eine Studie zu speichern. Deine Notizen vom Analysebrett bleiben unter „Öffnen“.
study-skip-faulty = Fehlerhafte Partien auslassen
study-skipped =
    { $count ->
        [one] { $count } fehlerhafte Partie wurde ausgelassen.
       *[other] { $count } fehlerhafte Partien wurden ausgelassen.
    }
study-guessed-encoding = Die Datei war nicht in UTF-8. Sehen Buchstaben falsch aus, speichere sie als UTF-8 und füge sie neu hinzu.
study-blunders-own = Aufgaben aus meinen Patzern
study-blunders = Aufgaben aus den Patzern
study-blunders-name = Patzer
study-blunders-count =
    { $count ->
        [one] Das ergibt { $count } Aufgabe.
       *[other] Das ergibt { $count } Aufgaben.
    }
study-blunder-move = Zug { $number }
study-blunder-played = Das wurde in der Partie gespielt.

study-share = Wer sie sehen kann
study-share-private = Nur du
study-share-link = Alle mit dem Link
study-share-group = Die Gruppe { $name }
study-sharing-private = Privat
study-sharing-link = Per Link geteilt
study-sharing-group = Mit einer Gruppe geteilt
study-withdraw = Privat machen
study-withdraw-warning = „{ $name }“ sieht dann nur noch die Person, der die Studie gehört, bis sie sie wieder teilt.
study-link = Link zur Studie
study-homework = Als Hausaufgabe geben
study-practise = Üben
study-copy = Kopie speichern
study-copy-name = Kopie von { $name }
study-copied = Das ist deine Kopie.
study-delete = Studie löschen
study-delete-question = Diese Studie löschen?
study-whole = Die ganze Studie
study-this-chapter = Dieses Kapitel

study-chapters = Kapitel
study-chapter = Kapitel
study-chapter-number = Kapitel { $number }
study-no-chapters = Diese Studie hat noch keine Kapitel.
study-add-chapter = Kapitel hinzufügen
study-source = Ausgangspunkt
study-from-board = Stellung vom Brett nehmen
study-move-up = Nach oben
study-move-down = Nach unten
study-previous = Voriges Kapitel
study-next = Nächstes Kapitel
study-delete-chapter = Kapitel löschen
study-delete-chapter-question = Dieses Kapitel löschen?

study-saved = Gespeichert
study-saving = Speichert …
study-unsaved = Ungesichert
study-read-only = Nur lesen
study-waiting = Der Server antwortet nicht. Deine Änderungen bleiben auf diesem Gerät und werden gespeichert, sobald er antwortet.
study-waiting-no-room = Der Server antwortet nicht, und der Speicher dieses Geräts ist voll. Lass diesen Tab offen, bis deine Änderungen gespeichert sind.
study-refused = Das Kapitel „{ $name }“ lässt sich nicht speichern. { $reason } Mach deine letzte Änderung rückgängig oder exportiere das Kapitel.
study-has-drafts = { $name } hat auf diesem Gerät Änderungen, die noch nicht gespeichert sind. Öffne die Studie, um sie zu speichern.
study-merged = Das Kapitel „{ $name }“ wurde auch woanders geändert. Alle Änderungen bleiben erhalten.
study-rescued = Ein Kapitel wurde gelöscht oder ersetzt, bevor deine Änderungen gespeichert waren. Deine Fassung findest du am Analysebrett unter „Öffnen“.
study-exploring = Deine Änderungen bleiben nicht in dieser Studie. Drück auf „Speichern“, um sie in einer eigenen zu behalten.
