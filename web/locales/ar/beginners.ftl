beginners-heading = ألعاب للمبتدئين
variant-title-pawnRace = سباق البيادق
variant-rules-pawnRace = يفوز من يوصل بيدقًا إلى الجهة المقابلة أولًا. والفوز لك أيضًا إن لم يبقَ لخصمك بيدق أو نقلة.
variant-title-queenAgainstPawns = الوزير ضد البيادق
variant-rules-queenAgainstPawns = يفوز الوزير بإيقاف كل البيادق. وتفوز البيادق إن وصل أحدها إلى الجهة المقابلة أو أسر الوزير.
beginners-rook-title = ملك ورخ ضد ملك
beginners-rook-aim = على الملك والرخ تحقيق كش مات خلال 50 نقلة. ويتعادل الملك الوحيد إن صمد.
beginners-side-first = الدور الأول
beginners-side-second = الدور الثاني
beginners-side-pawns = البيادق
beginners-side-queen = الوزير
beginners-side-rook = الملك والرخ
beginners-side-king = الملك الوحيد
beginners-end-arrived = وصل بيدق إلى الجهة المقابلة
beginners-end-pawns-taken = أُسرت كل البيادق
beginners-end-queen-taken = أُسر الوزير
beginners-end-blocked = لم تبقَ للطرف الآخر نقلة
beginners-end-rook-taken = أُسر الرخ
beginners-end-stalemate = جمود: لا نقلة للملك، وهو ليس في وضع كش
snakes-counting = أعدّ المربعات بنفسي
snakes-count-from =
    { $square ->
        [0] رمية { $name }: { $roll }. هيا نعدّ من البداية، وننقر على مربع الوصول.
       *[other] رمية { $name }: { $roll }. هيا نعدّ بعد { $square }، وننقر على مربع الوصول.
    }
snakes-count-again = ليس { $square }. هيا نعدّ { $roll } مرة أخرى.
snakes-count-back = عند المربع الأخير نستدير ونكمل العدّ إلى الخلف.
snakes-count-show = أين المربع؟
snakes-count-keys = اللوحة. مفاتيح الأسهم للانتقال إلى مربع، ثم Enter لاختياره.
snakes-past-rolls = الرميات السابقة
snakes-print = طباعة اللوحة
snakes-print-rules = نرمي النرد، ونتقدم بعدد ما يظهر عليه. نصعد مع السلالم، وننزل مع الثعابين.
snakes-key-again = رمية أخرى
snakes-key-miss = خسارة دور
snakes-key-move = التقدم أو الرجوع بهذا العدد من المربعات
