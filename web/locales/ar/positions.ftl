position-editor = محرّر الوضعيات
position-set-up = إعداد وضعية
position-edit = تعديل الوضعية
position-use = استخدام هذه الوضعية
position-usual = استخدام البداية المعتادة
position-to-move =
    { $color ->
        [white] دور الأبيض
       *[black] دور الأسود
    }
position-palette = قطع لوضعها على الرقعة
position-move-tool = تحريك القطع
position-eraser = الممحاة
position-hint = يمكنك سحب قطعة إلى الرقعة أو خارجها، أو النقر عليها ثم على مربع.
position-clear = مسح
position-start = البداية
position-undo = تراجع
position-flip = قلب
position-arrows = أسهم
position-turn = صاحب الدور
position-details = التبييت والأسر بالتجاوز وFEN
position-castling = التبييت
position-castle-kingside =
    { $color ->
        [white] الأبيض، جناح الملك
       *[black] الأسود، جناح الملك
    }
position-castle-queenside =
    { $color ->
        [white] الأبيض، جناح الوزير
       *[black] الأسود، جناح الوزير
    }
position-en-passant = مربع الأسر بالتجاوز
position-no-square = لا يوجد
position-no-en-passant = لا بيدق يستطيع الأسر هناك.
position-fen = FEN
position-over = المباراة منتهية في هذه الوضعية: { $reason }.
position-unchecked = لم يفحص الخادم هذه الوضعية بعد.
position-no-variant = النمط «{ $variant }» غير متاح على هذا الخادم.
position-play-computer = اللعب مع الحاسوب
position-play-friend = اللعب مع صديق
position-link = رابط هذه الوضعية
