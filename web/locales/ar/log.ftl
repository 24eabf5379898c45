log-empty = لم يحدث شيء بعد.
log-list = ما حدث، بدءًا بالأحدث
log-erased-actor = لاعب محذوف
log-command-line = سطر الأوامر
log-erased-player = لاعب محذوف
log-deleted-group = مجموعة محذوفة
log-deleted-tournament = بطولة محذوفة
log-a-game = مباراة
log-host-claimed = { $player }: تولّي الاستضافة.
log-setting-on-chat = { $actor }: تشغيل الدردشة.
log-setting-off-chat = { $actor }: إيقاف الدردشة.
log-setting-on-analysis = { $actor }: تشغيل محرك التحليل.
log-setting-off-analysis = { $actor }: إيقاف محرك التحليل.
log-setting-on-sign-ups = { $actor }: السماح بإنشاء الحسابات.
log-setting-off-sign-ups = { $actor }: إيقاف إنشاء الحسابات.
log-setting-on-ratings = { $actor }: إظهار التصنيفات.
log-setting-off-ratings = { $actor }: إخفاء التصنيفات.
log-backup-made = { $actor }: تنزيل نسخة احتياطية.
log-players-enrolled =
    { $count ->
        [one] { $actor }: إضافة لاعب جديد.
        [two] { $actor }: إضافة لاعبَين جديدين.
        [few] { $actor }: إضافة { $count } لاعبين جدد.
        [many] { $actor }: إضافة { $count } لاعبًا جديدًا.
       *[other] { $actor }: إضافة { $count } لاعب جديد.
    }
log-codes-renewed =
    { $count ->
        [one] { $actor }: إنشاء بطاقة جديدة.
        [two] { $actor }: إنشاء بطاقتين جديدتين.
        [few] { $actor }: إنشاء { $count } بطاقات جديدة.
        [many] { $actor }: إنشاء { $count } بطاقة جديدة.
       *[other] { $actor }: إنشاء { $count } بطاقة جديدة.
    }
log-player-renamed = { $actor }: تغيير اسم { $player }.
log-role-set-host = { $actor }: منح { $player } صفة مضيف.
log-role-set-organiser = { $actor }: منح { $player } صفة منظّم.
log-role-set-player = { $actor }: منح { $player } صفة لاعب عادي.
log-role-set = { $actor }: تغيير صفة { $player }.
log-player-muted = { $actor }: كتم { $player }.
log-player-unmuted = { $actor }: إلغاء كتم { $player }.
log-player-blocked = { $actor }: حظر { $player }.
log-player-unblocked = { $actor }: رفع الحظر عن { $player }.
log-player-erased = { $actor }: محو لاعب.
log-code-renewed = { $actor }: إنشاء بطاقة جديدة باسم { $player }.
log-player-signed-out = { $actor }: إنشاء بطاقة جديدة باسم { $player }، وتسجيل الخروج من كل الأجهزة.
log-group-made = { $actor }: إنشاء المجموعة { $detail }.
log-group-renamed = { $actor }: تغيير اسم مجموعة إلى { $detail }.
log-group-deleted = { $actor }: حذف المجموعة { $detail }.
log-group-closed = { $actor }: إغلاق { $group }.
log-group-opened = { $actor }: فتح { $group }.
log-member-added-organiser = { $actor }: إضافة { $player } إلى منظّمي { $group }.
log-member-added = { $actor }: إضافة { $player } إلى { $group }.
log-member-removed = { $actor }: إخراج { $player } من { $group }.
log-game-ended = { $actor }: إنهاء { $game } بلا نتيجة.
log-game-adjudicated-draw = { $actor }: إعلان التعادل في { $game }.
log-game-adjudicated = { $actor }: إعلان فوز { $player } في { $game }.
log-time-added =
    { $count ->
        [one] { $actor }: إضافة ثانية واحدة في { $game }.
        [two] { $actor }: إضافة ثانيتين في { $game }.
        [few] { $actor }: إضافة { $count } ثوانٍ في { $game }.
        [many] { $actor }: إضافة { $count } ثانية في { $game }.
       *[other] { $actor }: إضافة { $count } ثانية في { $game }.
    }
log-line-removed = { $actor }: إزالة رسالة من { $player } في دردشة { $game }.
log-report-dismissed = { $actor }: تجاهل بلاغ عن رسالة من { $player } في { $game }.
log-tournament-made = { $actor }: إنشاء البطولة { $detail }.
log-tournament-imported = { $actor }: استيراد { $tournament }.
log-tournament-changed = { $actor }: تغيير إعدادات { $tournament }.
log-tournament-ended = { $actor }: إنهاء { $tournament }.
log-tournament-deleted = { $actor }: حذف البطولة { $detail }.
log-entrants-added =
    { $count ->
        [one] { $actor }: تسجيل لاعب في { $tournament }.
        [two] { $actor }: تسجيل لاعبَين في { $tournament }.
        [few] { $actor }: تسجيل { $count } لاعبين في { $tournament }.
        [many] { $actor }: تسجيل { $count } لاعبًا في { $tournament }.
       *[other] { $actor }: تسجيل { $count } لاعب في { $tournament }.
    }
log-entrant-changed = { $actor }: تعديل بيانات مشارك في { $tournament }.
log-entrant-withdrawn = { $actor }: سحب لاعب من { $tournament }.
log-entrant-returned = { $actor }: إعادة لاعب إلى { $tournament }.
log-entrant-removed = { $actor }: إزالة لاعب من { $tournament }.
log-bye-granted = { $actor }: منح لاعب إعفاءً في الجولة { $round } من { $tournament }.
log-bye-revoked = { $actor }: إلغاء إعفاء في الجولة { $round } من { $tournament }.
log-round-started = { $actor }: بدء الجولة { $round } من { $tournament }.
log-round-discarded = { $actor }: إلغاء مواجهات الجولة { $round } من { $tournament }.
log-pairing-changed = { $actor }: تغيير مواجهات الجولة { $round } من { $tournament }.
log-result-entered = { $actor }: تسجيل النتيجة { $result } للطاولة { $board } في الجولة { $round } من { $tournament }.
log-result-corrected = { $actor }: تصحيح نتيجة الطاولة { $board } في الجولة { $round } من { $tournament } إلى { $result }.
log-other = { $actor }: { $action }
