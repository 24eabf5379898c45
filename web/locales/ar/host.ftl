host-renew-all-title = إنشاء بطاقات جديدة لكل أعضاء { $name }؟
host-renew-all-text = تتوقف كل البطاقات القديمة عن العمل، وتبقى الأجهزة مسجّلة الدخول. إن ضاعت بطاقة واحدة، فيكفي الضغط على اسم صاحبها.
host-renew-all-yes = إنشاء بطاقات جديدة
host-add-players = إضافة لاعبين
host-new-tournament = بطولة جديدة
host-new-cards = بطاقات جديدة
host-players = اللاعبون
host-role-organiser = منظّم
host-member-added = تمت الإضافة إلى المجموعة.
host-add-existing = إضافة لاعب له حساب هنا
host-members-online =
    { $count ->
        [one] عضو واحد، المتصلون: { $online }
        [two] عضوان، المتصلون: { $online }
        [few] { $count } أعضاء، المتصلون: { $online }
        [many] { $count } عضوًا، المتصلون: { $online }
       *[other] { $count } عضو، المتصلون: { $online }
    }
host-closed-group = مجموعة مغلقة
host-sign-in-first = يلزم تسجيل الدخول أولًا
host-group-for-members = المجموعة لأعضائها فقط.
host-no-group = المجموعة غير موجودة
host-no-group-text = ربما حُذفت، أو لست من أعضائها.
host-this-group = هذه المجموعة
host-ladder = التصنيف
host-settings = الإعدادات
host-on = تشغيل
host-off = إيقاف
host-groups = المجموعات
host-reports = البلاغات
host-log = السجل
host-server = الخادم
host-first-host = الخادم الذي لا مضيف له يعرض رابطًا عند تشغيله. ومن يفتح هذا الرابط يصبح المضيف.
host-can-make-organiser = يستطيع المضيف منحك صفة منظّم.
host-reports-waiting = هناك رسائل مبلَّغ عنها في انتظارك.
host-sign-in-to-organise = التنظيم يحتاج إلى تسجيل الدخول
host-for-organisers = للمنظّمين
host-closed-means = لا يرى أعضاؤها إلا بعضهم ومنظّميها، ولا يلعبون مع غيرهم.
host-new-group = مجموعة جديدة
host-group-example = الصف الرابع ب
host-make-group = إنشاء المجموعة
host-members =
    { $count ->
        [zero] لا أعضاء
        [one] عضو واحد
        [two] عضوان
        [few] { $count } أعضاء
        [many] { $count } عضوًا
       *[other] { $count } عضو
    }
host-no-groups = يمكنك إنشاء مجموعة لصفّك أو ناديك، ثم لصق قائمة أسمائها، وطباعة بطاقة دخول لكل لاعب.
host-your-groups = مجموعاتك
host-become = تولّي الاستضافة
host-become-text = يشرف المضيف على هذا الخادم: مجموعاته ولاعبيه وبطولاته وإعداداته. يعمل هذا الرابط مرة واحدة.
host-will-be = ستكون الاستضافة لحساب { $name }. لاختيار شخص آخر، يُرجى الضغط على الاسم في الأعلى.
host-not-now = ليس الآن
host-chat-hint = يستطيع اللاعبون التراسل أثناء المباريات.
host-engine = محرك التحليل
host-engine-hint = يستطيع اللاعبون طلب أفضل النقلات ومراجعة مبارياتهم.
host-sign-ups = إنشاء الحسابات
host-sign-ups-hint = يستطيع الجدد إنشاء حساباتهم بأنفسهم. وتعمل البطاقات في الحالتين.
host-ratings = إظهار التصنيفات
host-ratings-hint = يرى اللاعبون التصنيفات وقوائمها. وتُحتسب المباريات في الحالتين.
host-backup-broke-off = انقطع التنزيل. يُرجى إعادة المحاولة.
host-backup-salvaged = قاعدة بيانات الخادم تالفة. في هذه النسخة ما أمكن إنقاذه.
host-backup = النسخ الاحتياطي
host-backup-text = ملف واحد فيه كل اللاعبين والمباريات والبطولات. يحوي أسماء ودردشات، فيُرجى حفظه في مكان آمن. يستمر اللعب أثناء إعداده.
host-backup-making = جارٍ إعداد النسخة…
host-backup-download = تنزيل نسخة احتياطية
host-online = متصل
host-offline = غير متصل
host-role-host = مضيف
host-bot = روبوت
host-muted = مكتوم
host-blocked = محظور
host-find-player = البحث عن لاعب
host-online-only = المتصلون فقط
host-nobody-fits = لا أحد يطابق البحث.
host-no-players = لا لاعبين بعد.
host-role = الصفة
host-role-player = لاعب
host-role-player-means = اللاعب لا يشرف على أحد.
host-role-organiser-means = المنظّم ينشئ المجموعات والبطولات، ويشرف على لاعبي مجموعاته.
host-role-host-means = المضيف يستطيع فعل كل شيء على هذا الخادم، وتغيير صفة أي شخص.
host-role-title = تغيير صفة { $name }؟
host-role-yes = تغيير الصفة
host-take-out-title = إخراج { $name } من { $group }؟
host-take-out-text = تبقى المباريات والبطاقة كما هي.
host-take-out-last-text = تبقى المباريات والبطاقة كما هي. من ليس في أي مجموعة يرى كل من هم خارج المجموعات المغلقة ويلعب معهم، ولا يشرف عليه إلا المضيف.
host-take-out-yes = إخراج
host-block-title = حظر { $name }؟
host-block-text = يُمنع هذا الحساب من اللعب والدخول حتى رفع الحظر. وتستمر ساعاته في العد.
host-block-yes = حظر
host-renew-title = إنشاء بطاقة جديدة باسم { $name }؟
host-renew-text = تتوقف البطاقة القديمة عن العمل. إن استخدمها شخص آخر، فيُرجى تسجيل الخروج من كل الأجهزة أيضًا.
host-renew-yes = إنشاء بطاقة جديدة
host-renew-and-sign-out = إنشاؤها والخروج من كل الأجهزة
host-erase-title = محو حساب { $name }؟
host-erase-text = يُحذف الاسم والبطاقة والدردشة نهائيًا. وتبقى المباريات بلا اسم.
host-erase-yes = محو نهائي
host-erased = تم محو حساب { $name }.
host-their-games = المباريات
host-new-card = بطاقة جديدة
host-muted-hint = لا يمكن لهذا الحساب الكتابة في الدردشة.
host-blocked-hint = لا يمكن لهذا الحساب اللعب أو الدخول.
host-erase = محو هذا اللاعب
host-dismiss-text = لن يعود هذا الحساب من منظّميها.
host-organisers = المنظّمون
host-take-out-named = إخراج { $name }
host-take-out = إخراج
host-another-organiser = منظّم آخر
host-role-first = يلزم أولًا منح صفة منظّم من «اللاعبون».
host-adds-organisers = يستطيع المضيف إضافة منظّمين آخرين.
host-open-title = فتح { $name }؟
host-open-text = سيرى الآخرون على هذا الخادم أعضاءها ومبارياتهم، ويمكنهم اللعب معهم.
host-open-yes = فتح المجموعة
host-delete-title = حذف { $name }؟
host-delete-text = يبقى لاعبوها ببطاقاتهم ومبارياتهم. ومن ليس في مجموعة مغلقة أخرى سيرى الآخرين على هذا الخادم ويلعب معهم. لإزالة اللاعبين أيضًا، يلزم محوهم أولًا.
host-delete-group = حذف المجموعة
host-list = قائمتك
host-list-type = اسم في كل سطر، كتابةً أو لصقًا من جدول بيانات
host-list-choose-file = اختيار ملف CSV أو إفلاته
host-list-remove-file = إزالة الملف
host-list-encoding = أبجدية الملف، إن بدت الحروف خاطئة
host-encoding-automatic = تلقائي
host-encoding-western = أوروبا الغربية
host-encoding-mac = أوروبا الغربية، من جهاز Mac
host-encoding-central = أوروبا الوسطى
host-encoding-baltic = البلطيقية
host-encoding-cyrillic = السيريلية
host-encoding-greek = اليونانية
host-encoding-turkish = التركية
host-encoding-hebrew = العبرية
host-encoding-arabic = العربية
host-encoding-simplified = الصينية المبسطة
host-encoding-traditional = الصينية التقليدية
host-encoding-japanese = اليابانية
host-encoding-korean = الكورية
host-list-columns = الأعمدة التي يتكون منها الاسم، بترتيبها
host-list-column = العمود { $number }
host-list-headings = الصف الأول عناوين
host-list-new-players = لاعبون جدد
host-list-empty = تظهر الأسماء هنا لمراجعتها.
host-list-too-large = هذا الملف أكبر من أن يكون قائمة صف.
host-list-reading = جارٍ قراءة القائمة…
host-list-undecided = يُرجى تحديد الأعمدة التي فيها الأسماء.
host-list-taken-text = يُستبعد الاسم المستخدم. إن كان لشخص آخر بالاسم نفسه، فيمكنك تحديده ليُضاف بعده رقم.
host-list-partly = يمكنك إضافة هذه الأسماء الآن، والبقية لاحقًا.
host-list-names = الأسماء
host-list-taken = مستخدم
host-list-add =
    { $count ->
        [one] إضافة لاعب واحد
        [two] إضافة لاعبَين
        [few] إضافة { $count } لاعبين
        [many] إضافة { $count } لاعبًا
       *[other] إضافة { $count } لاعب
    }
host-cards-nobody = لا يوجد من تُنشأ له بطاقة.
host-cards-waiting = بطاقات دخول تنتظر الطباعة: { $count }
host-cards-none = لا بطاقات تنتظر الطباعة. لإنشاء بطاقات جديدة، يمكنك { $link }.
host-cards-none-link = فتح صفحة مجموعة
host-cards-done-title = هل طُبعت البطاقات؟
host-cards-done-text = لا يمكن عرض هذه الرموز مرة أخرى. إن ضاعت بطاقة، فيمكنك إنشاء غيرها.
host-cards-done-yes = إخفاؤها
host-cards-not-yet = ليس بعد
host-cards-count =
    { $count ->
        [one] بطاقة دخول واحدة
        [two] بطاقتا دخول
        [few] { $count } بطاقات دخول
        [many] { $count } بطاقة دخول
       *[other] { $count } بطاقة دخول
    }
host-cards-help = تُطبع البطاقات وتُقص، ويأخذ كل لاعب بطاقته.
host-cards = بطاقات الدخول
host-cards-local = لا يصل إلى الخادم إلا هذا الحاسوب، فلن تعمل هذه البطاقات على أجهزة أخرى. يُرجى إعادة تشغيل الخادم مع { $option }، وإعادة تحميل هذه الصفحة قبل الطباعة.
host-card-scan = يمكنك مسح الرمز، أو فتح { $address } وكتابة:
host-card-keep = هذه البطاقة لك وحدك.
