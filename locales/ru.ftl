# Model-translated from en.ftl. No native speaker has checked it.

boot-language = Русский
boot-unsupported = Для Flip & Flag нужен WebAssembly, а в этом браузере его нет или он отключён.
boot-load = Игра не загрузилась. Проверьте соединение и обновите страницу. Сохранённые игры целы.
boot-crash = Что-то пошло не так, и игра остановилась. Обновите страницу, чтобы продолжить с того же места.
boot-reload = Обновить
boot-no-script = Для Flip & Flag нужны JavaScript и WebAssembly. Включите JavaScript и обновите страницу.
boot-too-old = Этот браузер слишком старый для Flip & Flag. Обновите его или попробуйте другой.

page-site-title = Flip & Flag: «Сапёр» и парные карточки
page-title = { $page } · Flip & Flag
page-minesweeper = Сапёр
page-cards = Карточки
page-learn = Учёба
page-analyse = Анализ
page-history = История
page-not-found = Страница не найдена

preview-hub = «Сапёр» и игра «Найди пару». Бесплатно, офлайн, без регистрации и слежки.
preview-minesweeper = «Сапёр» до 500 × 500: поля без угадывания и подсказки с объяснениями.
preview-cards = Найдите двенадцать пар животных: на время, не спеша или с другом.
preview-learn = Уроки по «Сапёру» и бесконечные задачи, в том числе из ваших ошибок.
preview-analyse = Застряли в любом «Сапёре»? Вставьте скриншот и увидите безопасные клетки, вероятности и объяснение.
preview-history = Ваши игры в «Сапёр», статистика и повторы. Всё хранится на вашем устройстве.
preview-not-found = По этому адресу нет страницы.

common-pages = Страницы
common-not-found-why = По этому адресу ничего не спрятано.
common-go-home = На главную
common-close = Закрыть
common-cancel = Отмена
common-dismiss = Скрыть
common-pause = Пауза
common-resume = Продолжить
common-paused = На паузе
common-time = Время
common-share = Поделиться
common-probabilities = Вероятности
common-review = Разбор
common-easy = Новичок
common-medium = Любитель
common-hard = Профи
common-custom = Свой
common-daily = Игра дня
common-classic = Классика
common-practice = Тренировка
common-cannot-save = Хранилище браузера заполнено или заблокировано, поэтому игры не сохраняются. Играть можно и так.
common-new-release = Вышла новая версия. Ваша игра сохранится.
common-update = Обновить
common-solver-failed = Решатель не загрузился или остановился: подсказки, вероятности, поля без угадывания и режим «На умение» пока недоступны. Классика работает.
common-damaged-save = Одна из сохранённых игр повреждена и отложена. Остальные в порядке.
common-newer-save = Одна из игр сохранена в более новой версии и отложена до обновления.
common-best-stage = Рекорд: этап { $stage }
common-best-all = Рекорд: все 12 этапов
common-best-turns =
    { $turns ->
        [one] Рекорд: { $turns } ход
        [few] Рекорд: { $turns } хода
        [many] Рекорд: { $turns } ходов
       *[other] Рекорд: { $turns } хода
    }
common-part-of = { $part }/{ $whole }
common-sentences = { $first } { $second }
common-retry = Повторить
common-loading = Загрузка…
common-part-failed = Эта часть приложения не загрузилась. Проверьте соединение. Ваши игры целы.
common-language-failed = Язык не загрузился. Проверьте соединение.
common-cannot-read = Хранилище браузера не отвечает: сохранённые игры пока недоступны, а новые не сохраняются. Ничего не удалено, можно играть дальше.

settings-settings = Настройки
settings-no-guessing = Без угадывания
settings-flag-mode = Флажки

minesweeper-level = Уровень
minesweeper-eight-by-eight = 8×8
minesweeper-rules = Правила
minesweeper-mines-left = Осталось мин
minesweeper-new-game = Новая игра
minesweeper-retry = Заново
minesweeper-hint = Подсказка
minesweeper-estimates = Позиция слишком велика для точного расчёта, поэтому вероятности между 0 % и 100 % приблизительны.
minesweeper-first-is-safe = Откройте любую клетку: первая всегда безопасна.
minesweeper-bring-back = Вернуть прошлую игру
minesweeper-press-to-resume = Нажмите, чтобы продолжить
minesweeper-elsewhere = Эта игра открыта в другой вкладке.
minesweeper-play-here = Играть здесь
minesweeper-opened =
    { $count ->
        [one] открыта { $count } клетка
        [few] открыто { $count } клетки
        [many] открыто { $count } клеток
       *[other] открыто { $count } клетки
    }
minesweeper-nothing-opened = ничего не открыто
minesweeper-marked = { $face }, осталось мин: { $mines }
minesweeper-resumed = Игра продолжается
minesweeper-undone = Ход отменён. Дальше это тренировка.
minesweeper-won-in = Победа! Время: { $time }.
minesweeper-lost-after = Поражение. Время: { $time }.
minesweeper-no-board-yet = Поле без угадывания с таким числом мин не нашлось. Что дальше?
minesweeper-no-graded-board = Для такого размера и числа мин не нашлось поля с этой логикой. Что дальше?
minesweeper-any-logic = Любая логика
minesweeper-ordinary-board = Обычное поле
minesweeper-referee-failed = Решатель дал сбой, и ход не сделан. Игра сохранена: повторите ход.
minesweeper-how-to-play = Как играть
minesweeper-tip-mouse = Откройте все клетки без мин. Число показывает, сколько мин вокруг. Левый клик открывает, правый ставит флажок.
minesweeper-tip-touch = Число — сколько мин вокруг. Касание открывает, удержание ставит флажок.
minesweeper-game-waiting = На этом уровне у вас была начата игра — вот она. «Новая игра» заменит её.
minesweeper-tip-flag-mode = Режим флажков: касание ставит флажок, удержание открывает. Первое касание в игре всегда открывает.
minesweeper-tip-flag-mode-mouse = Режим флажков: клик ставит флажок. Выключите его, чтобы открывать клетки. Первый клик в игре всегда открывает.
minesweeper-will-be-practice = С помощью или отправкой это тренировка.
minesweeper-flawless-rule = Первая попытка без помощи — чистая.
minesweeper-not-for-streak = Вне серии
minesweeper-another-try = Повторная попытка
minesweeper-other-rules = Другие правила
minesweeper-game-gone = Этой игры больше нет на устройстве.
minesweeper-not-read = Не удалось прочитать сохранённую игру, поэтому она не показана. Ничего не удалено.
minesweeper-queue-dropped = Клетки, нажатые после него, тоже не открыты.
minesweeper-sounds = Звуки
minesweeper-menu = Меню
minesweeper-new-medium-game = Новая игра: Любитель

help-aim = Цель
help-aim-text = Откройте все клетки без мин. Число показывает, сколько мин в восьми клетках вокруг него. Первый ход всегда безопасен, а флажки нужны только для памяти.
help-mouse = Мышь
help-mouse-text = Левая кнопка открывает, правая ставит флажок. Если вокруг числа стоят все его флажки, откройте остальных соседей аккордом: нажмите на число левой, средней или обеими кнопками. Ctrl и колесо меняют масштаб.
help-touch = Сенсорный экран
help-touch-text = Касание открывает, удержание ставит флажок, а в режиме флажков — наоборот. Касание числа — аккорд. Двигайте поле одним пальцем, масштабируйте двумя.
help-stuck = Застряли?
help-stuck-text = В режиме «Без угадывания» поле решается одной логикой. «Подсказка» и «Вероятности» помогут, но игра станет тренировкой и не пойдёт в рекорды.
help-keyboard = Клавиатура
help-move = Шаг
help-jump = Прыжок
help-open = Открыть или сделать аккорд
help-mark = Флажок или знак вопроса
help-read-around = Озвучить соседей
help-zoom = Масштаб
help-this-list = Этот список клавиш

fault-bad-level = Неизвестный уровень «{ $text }». Возможны easy, medium, hard и custom.
fault-bad-mode = Неизвестный режим «{ $text }». Возможны classic и no-guess.
fault-bad-grade = Неизвестная ступень логики «{ $text }». Возможны 1, 2, 3 и 4.
fault-bad-luck = Неизвестное значение luck: «{ $text }». Возможны on и off (режим «На умение»).
fault-bad-first = Неизвестный первый ход «{ $text }». Возможны opening и safe.
fault-grade-of-classic = Ступень логики есть только у полей без угадывания, а это поле классическое.
fault-safe-first-of-no-guess = Просто безопасный первый ход бывает только в классике, поэтому это поле без угадывания начнётся с пустой области.
fault-bad-custom = Уровень с такими параметрами невозможен.
fault-bad-width = Ширина — целое число от { $least } до { $most }.
fault-bad-height = Высота — целое число от { $least } до { $most }.
fault-bad-mines = Количество мин — целое число от 1 до { $most }.
fault-bad-date = Для поля дня нужна настоящая дата вида { $today }, а «{ $text }» не подходит.
fault-future-daily = Поле дня на { $date } пока недоступно: этот день ещё не настал. Сегодня { $today }.
fault-bad-game = «{ $text }» — не идентификатор игры.
fault-unknown-link = Неизвестный вид ссылки: «{ $text }». Возможно, она повреждена или создана в более новой версии.
fault-link-shape = Ссылку на поле не открыть: она должна иметь вид ШИРИНАxВЫСОТА.СТОЛБЕЦ.РЯД.МИНЫ.
fault-link-side = Ссылку на поле не открыть: ширина и высота должны быть от { $least } до { $most }.
fault-link-short = Ссылку на поле не открыть: она слишком короткая. Длина расстановки — { $found }, а для такого размера нужна { $needed }.
fault-link-long = Ссылку на поле не открыть: она слишком длинная. Длина расстановки — { $found }, а для такого размера нужна { $needed }.
fault-link-character = Ссылку на поле не открыть: в расстановке есть символ не из base64url.
fault-link-padding = Ссылку на поле не открыть: в расстановке после последней клетки есть ненулевые биты.
fault-link-no-mines = Ссылку на поле не открыть: на нём нет мин.
fault-link-first-outside = Ссылку на поле не открыть: первый ход за пределами поля.
fault-link-first-is-mine = Ссылку на поле не открыть: первый ход попадает на мину.
fault-bad-mines-of-any-size = Количество мин — целое число от 1 до (ширина × высота − 9).

custom-width = Ширина
custom-height = Высота
custom-mines = Мины
custom-density = Плотность: { $share }
custom-density-below = Плотность: менее { $share }
custom-play = Играть

daily-streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
        [many] Серия: { $days } дней
       *[other] Серия: { $days } дня
    }
daily-show-result = Ваш результат: { $time }
daily-calendar = Календарь
daily-month-before = Предыдущий месяц
daily-month-after = Следующий месяц
daily-day-solved = { $date }, решено
daily-day-flawless = { $date }, решено чисто
daily-no-streak = Начните серию
daily-flawless = Чисто
daily-made-up = Навёрстано
daily-day-made-up = { $date }, навёрстано
daily-day-tried = { $date }, пока не решено
daily-bronze = Бронзовая медаль
daily-silver = Серебряная медаль
daily-gold = Золотая медаль
daily-whole-month = Золотая медаль: решены все дни!
daily-next-in = Новая игра через { $hours } ч { $minutes } мин
daily-next-in-minutes = Новая игра через { $minutes } мин
daily-play-today = Сегодняшняя игра ждёт
daily-still-counts = Для серии решите сегодня, с любой попытки.
daily-make-up = Наверстать { $date }
daily-make-up-rule = Навёрстанный день идёт в счёт медали, но не серии.
daily-to-bronze =
    { $count ->
        [one] Ещё { $count } день до бронзы
        [few] Ещё { $count } дня до бронзы
        [many] Ещё { $count } дней до бронзы
       *[other] Ещё { $count } дня до бронзы
    }
daily-to-silver =
    { $count ->
        [one] Ещё { $count } день до серебра
        [few] Ещё { $count } дня до серебра
        [many] Ещё { $count } дней до серебра
       *[other] Ещё { $count } дня до серебра
    }
daily-to-gold =
    { $count ->
        [one] Ещё { $count } день до золота
        [few] Ещё { $count } дня до золота
        [many] Ещё { $count } дней до золота
       *[other] Ещё { $count } дня до золота
    }

wait-finding = Ищем поле без угадывания…
wait-keep-trying = Искать ещё
wait-fewer-mines = Меньше мин ({ $mines })
wait-play-classic = Классика

result-new-best = Новый рекорд
result-beaten-by = На { $seconds } с быстрее прежнего рекорда
result-behind = Ваш рекорд: { $time } · № { $place } из { $games }
result-place = № { $place } из { $games } среди ваших побед по этим правилам
result-short-place = № { $place }
result-pick = Выбрать показатели
result-play-again = Ещё раз
result-undo = Отменить
result-show-mines = Показать мины
result-won = Победа!
result-cleared = Открыто { $share }
result-try-again = Ещё попытка
result-play-medium = Уровень «Любитель»
result-play-hard = Уровень «Профи»
result-play-daily = Сыграть поле дня
result-estimate = В таком темпе: { $time }

share-shared = Отправлено.
share-copied = Скопировано в буфер обмена.
share-no-clipboard = Браузер не разрешил копирование.
share-copy-this = Скопируйте, чтобы поделиться: { $text }
share-link-saved = Ссылка слишком длинная для отправки и сохранена в текстовый файл. Его откроет «Импорт» на странице «История».

options-general = Общие
options-language = Язык
options-as-browser = Авто
options-theme = Тема
options-as-system = Системная
options-light = Светлая
options-dark = Тёмная
options-high-contrast = Контрастная
options-classic-grey = Серая классика
options-sound = Звуки
options-tile-size = Размер клеток
options-fit = По экрану
options-pixels = { $count } пкс
options-long-press = Удержание
options-milliseconds = { $count } мс
options-question-marks = Знаки вопроса
options-left-chords = Аккорд левым кликом по числу
options-act-on-release = Ход при отпускании кнопки мыши
options-dim-finished = Приглушать решённые числа
options-hide-clock = Скрывать таймер до конца игры
options-hide-mines = После поражения показывать только взорванную мину
options-flag-neighbours = Аккорд ставит флажки, если все соседи числа — точно мины
options-eight-by-eight = Показывать уровень 8 × 8
options-plain-seconds = Показывать время в секундах
options-tournament = Турнир
options-tournament-about = Правила и управление как на соревнованиях: 8 × 8, время в секундах, без эффектов.
options-keys-follow-pointer = Клавиши действуют на клетку под курсором
options-change-keys = Изменить клавиши
options-change-keys-about = Нажмите клавишу или очистите поле, чтобы её убрать. Стрелки, Enter, пробел и F2 работают всегда.
options-left = Влево
options-up = Вверх
options-right = Вправо
options-down = Вниз
options-reset-keys = Сбросить клавиши
options-bad-key = Эта клавиша не подходит. Выберите латинскую букву от A до Z, цифру от 1 до 9 или знак, кроме + − = ?
options-key-taken = Эта клавиша снята с команды «{ $command }», другой у неё нет.
options-unreadable = Не удалось прочитать настройку «{ $setting }», поэтому взято значение по умолчанию.
options-effects = Эффекты и вибрация

rules-kept-apart = У каждого набора правил свои рекорды и своя начатая игра.
rules-not-for-this-board = Это правила для уровней. У поля дня и поля по ссылке они свои.
rules-no-luck = На умение
rules-no-luck-about = Если приходится угадывать, клетка всегда безопасна. Если нет — ход наугад всегда проигрывает.
rules-logic = Логика
rules-logic-about = Самый трудный шаг на поле без угадывания. Выбор включает режим «Без угадывания».
rules-any-grade = Любая
rules-one-number = 1: одно число
rules-two-numbers = 2: два числа
rules-several-numbers = 3: три числа и больше
rules-mine-total = 4: подсчёт мин
rules-first-open = Первый ход
rules-first-open-about = «Область» открывает сразу участок поля. «Просто безопасный» может открыть лишь число, как на турнирах, и выключает режим «Без угадывания».
rules-opening = Область
rules-safe = Просто безопасный
rules-ways = Виды игры
rules-details = Подробности
rules-classic-about = Мины лежат случайно, поэтому иногда приходится угадывать.
rules-no-guessing-about = Любое поле можно пройти одними рассуждениями.
rules-pure-skill = Мастерство
rules-pure-skill-about = Угадывать не придётся, а любой ход наугад проигрывает.

luck-tip = На умение: угадывайте, только если верных ходов нет.
luck-ask = Есть верный ход?
luck-some-safe = Да, есть точно безопасная клетка. Поищите её, прежде чем угадывать.
luck-none-safe = Точно безопасных клеток нет. Можно открыть любую, кроме явных мин.
luck-none-found = Позиция слишком велика для точного расчёта, безопасных клеток не найдено.
luck-judging = Проверяем ход…
luck-too-large = Позиция слишком велика для проверки, поэтому ход прощён, если это допускала хоть одна расстановка.
luck-spared =
    { $count ->
        [one] Прощён { $count } вынужденный ход наугад.
        [few] Прощено { $count } вынужденных хода наугад.
        [many] Прощено { $count } вынужденных ходов наугад.
       *[other] Прощено { $count } вынужденного хода наугад.
    }
luck-none-spared = Прощать ходы наугад не пришлось.
luck-not-played = Ход не сделан: позиция слишком велика для проверки, а расстановка, которая его прощает, не нашлась.

measure-time = Время
measure-time-about = От первой открытой клетки до последнего хода.
measure-estimated-time = Расчётное время
measure-estimated-time-about = Сколько заняла бы невыигранная игра в том же темпе: время × 3BV ÷ решённое 3BV.
measure-bbbv = 3BV
measure-bbbv-about = Трудоёмкость поля: минимум кликов, чтобы пройти его без флажков. По одному на каждую пустую область и на каждое число, которое их не касается.
measure-bbbv-solved = Решённое 3BV
measure-bbbv-solved-about = Какая часть 3BV поля пройдена. При победе — вся.
measure-bbbv-per-second = 3BV/с
measure-bbbv-per-second-about = Скорость: решённое 3BV в секунду. Позволяет сравнивать простые поля с трудоёмкими.
measure-openings = Области
measure-openings-about = Области пустых клеток. Каждая открывается одним кликом.
measure-islands = Острова
measure-islands-about = Группы чисел, которые не касаются пустых областей.
measure-clicks = Клики
measure-clicks-about = Все открытия, метки и аккорды, даже если они ничего не изменили.
measure-left = Левые клики
measure-left-about = Попытки открыть клетку, даже если они ничего не изменили.
measure-right = Правые клики
measure-right-about = Установка и снятие флажков и знаков вопроса.
measure-chords = Аккорды
measure-chords-about = Попытки открыть соседей числа, даже если они ничего не изменили.
measure-effective = Полезные клики
measure-effective-about = Открытия безопасных клеток, первые флажки на минах и аккорды, которые что-то открыли.
measure-efficiency = Эффективность
measure-efficiency-about = Она же IOE: решённое 3BV ÷ клики. С удачными аккордами бывает выше 100 %.
measure-correctness = Корректность
measure-correctness-about = Доля полезных кликов.
measure-throughput = Отдача
measure-throughput-about = Решённое 3BV ÷ полезные клики: эффективность без учёта лишних кликов.
measure-rqp = RQP
measure-rqp-about = Квадрат времени ÷ решённое 3BV. Учитывает и время, и скорость. Чем меньше, тем лучше.
measure-stnb = STNB
measure-stnb-about = Оценка по времени и 3BV: единая шкала для уровней 8 × 8, «Любитель» и «Профи» по формуле ms_toollib. Чем больше, тем лучше. У других полей её нет.
measure-zini = ZiNi
measure-zini-about = Примерный минимум кликов, чтобы пройти поле с флажками и аккордами, если знать, где мины.
measure-human-zini = Human ZiNi
measure-human-zini-about = Как ZiNi, но расчёт начинается с пустых областей и идёт только от открытых клеток, как у человека.
measure-path = Путь
measure-path-about = Путь мыши по полю в пикселях, по 16 на клетку.
measure-pluck = Шанс уцелеть
measure-pluck-about = Доля игроков, которые уцелели бы после тех же ходов наугад. 100 % — риска не было. Другие программы показывают pluck — логарифм этой доли со знаком минус.
measure-under = менее { $value }

hub-title = Во что сыграем?
hub-promise = Без регистрации и рекламы. Игры остаются на вашем устройстве.
hub-minesweeper = Смотрите на числа, отмечайте мины и расчищайте поле. Если хотите — без угадывания.
hub-cards = Запоминайте животных и находите пары: на время, не спеша или с другом.
hub-play = Играть

board-minefield = Минное поле
board-closed = закрыто
board-flag = флажок
board-question-mark = знак вопроса
board-empty = пусто
board-mine = мина
board-exploded = взорванная мина
board-wrong-flag = неверный флажок
board-not-reached = { $tile }, не открыто
board-with-chance = { $tile }, вероятность мины { $chance }
board-while-paused = { $tile }, пауза
board-highlighted = { $tile }, выделено
board-proved-safe = { $tile }, точно безопасно
board-proved-mine = { $tile }, точно мина
board-overview = Мини-карта
board-zoom-in = Приблизить
board-zoom-out = Отдалить
board-whole-board = Всё поле
board-next-unfinished = Следующее нерешённое число
board-place = ряд { $row }, столбец { $column }
board-above = Сверху { $tile }.
board-above-right = Сверху справа { $tile }.
board-right = Справа { $tile }.
board-below-right = Снизу справа { $tile }.
board-below = Снизу { $tile }.
board-below-left = Снизу слева { $tile }.
board-left = Слева { $tile }.
board-above-left = Сверху слева { $tile }.
board-here = { $place }: { $tile }.
board-unsure = { $tile }, распознано неточно

coach-pattern-full = Полное число
coach-pattern-tight = Зажатое число
coach-pattern-one-one = 1-1
coach-pattern-one-two = 1-2
coach-pattern-one-two-one = 1-2-1
coach-pattern-one-two-two-one = 1-2-2-1
coach-pattern-reduction = Сокращение
coach-pattern-hole = Дырка
coach-pattern-triangle = Треугольник
coach-pattern-one-three-one-corner = Угол 1-3-1
coach-pattern-two-two-two-corner = Угол 2-2-2
coach-pattern-chain = Цепочка
coach-pattern-counting = Подсчёт

coach-explanation = Объяснение
coach-step-back = Шаг назад
coach-step-on = Шаг вперёд
coach-look = Посмотрите сюда. Рядом есть безопасная клетка. Видите её?
coach-look-at-total = Посмотрите, сколько мин осталось. Видите безопасную клетку?
coach-wrong-flag = Под этим флажком мины нет. Видите почему?
coach-guess = Верных ходов нет, придётся угадывать. Попробуйте эту клетку: риск { $chance }.
coach-rough-guess = На таком большом поле верный ход не нашёлся. Попробуйте эту клетку: риск около { $chance }.
coach-needless-guess = Можно было не угадывать: другая клетка была безопасна. Здесь риск был { $chance }.
coach-sealed-guess = Не повезло. Здесь всё равно пришлось бы угадывать, а риск был { $chance }.
coach-forced-guess = Не повезло. Верных ходов не было, пришлось угадывать с риском { $chance }.
coach-rough-forced-guess = Похоже, пришлось угадывать. Риск был около { $chance }.
coach-missed = Открыть стоило обведённую клетку.
coach-find-safe-move = Найти верный ход
coach-offer = Впервые в «Сапёре»?
coach-offer-take = Пройти урок за минуту
coach-offer-decline = Не надо

coach-beside-empty = Вокруг пустой клетки мин нет.
coach-full =
    { $count ->
        [one] Рядом с этим числом { $number } уже есть { $count } мина.
        [few] Рядом с этим числом { $number } уже есть { $count } мины.
        [many] Рядом с этим числом { $number } уже есть { $count } мин.
       *[other] Рядом с этим числом { $number } уже есть { $count } мины.
    }
coach-tight =
    { $count ->
        [one] Рядом с этим числом { $number } всего { $count } закрытая клетка.
        [few] Рядом с этим числом { $number } всего { $count } закрытые клетки.
        [many] Рядом с этим числом { $number } всего { $count } закрытых клеток.
       *[other] Рядом с этим числом { $number } всего { $count } закрытые клетки.
    }
coach-tight-more =
    { $count ->
        [one] Числу { $number } нужна ещё { $count } мина, и клеток осталось столько же.
        [few] Числу { $number } нужны ещё { $count } мины, и клеток осталось столько же.
        [many] Числу { $number } нужно ещё { $count } мин, и клеток осталось столько же.
       *[other] Числу { $number } нужны ещё { $count } мины, и клеток осталось столько же.
    }
coach-suppose-mine = Давайте проверим. Что, если здесь мина?
coach-suppose-safe = Давайте проверим. Что, если эта клетка безопасна?
coach-suppose-also = Пойдём дальше. А если здесь мина?
coach-too-many = Но теперь рядом с числом { $number } слишком много мин. Так не бывает!
coach-refuted-mine = С миной здесь числа не сходятся.
coach-refuted-safe = Без мины здесь числа не сходятся.
coach-summary-safe = Показывать слишком долго. Как ни расставь мины у этих чисел, эта клетка безопасна.
coach-summary-mine = Показывать слишком долго. Как ни расставь мины у этих чисел, одна окажется здесь.
coach-known-mines =
    { $count ->
        [one] Числа уже выдали { $count } мину.
        [few] Числа уже выдали { $count } мины.
        [many] Числа уже выдали { $count } мин.
       *[other] Числа уже выдали { $count } мины.
    }
coach-mines-in-all =
    { $count ->
        [one] Посчитаем. На всём поле { $count } мина.
        [few] Посчитаем. На всём поле { $count } мины.
        [many] Посчитаем. На всём поле { $count } мин.
       *[other] Посчитаем. На всём поле { $count } мины.
    }
coach-group-exactly =
    { $count ->
        [one] В этих клетках ровно { $count } мина, иначе числа не сойдутся.
        [few] В этих клетках ровно { $count } мины, иначе числа не сойдутся.
        [many] В этих клетках ровно { $count } мин, иначе числа не сойдутся.
       *[other] В этих клетках ровно { $count } мины, иначе числа не сойдутся.
    }
coach-group-at-least =
    { $count ->
        [one] В этих клетках хотя бы { $count } мина, иначе числа не сойдутся.
        [few] В этих клетках хотя бы { $count } мины, иначе числа не сойдутся.
        [many] В этих клетках хотя бы { $count } мин, иначе числа не сойдутся.
       *[other] В этих клетках хотя бы { $count } мины, иначе числа не сойдутся.
    }
coach-group-at-most =
    { $count ->
        [one] В этих клетках самое большее { $count } мина, иначе числа не сойдутся.
        [few] В этих клетках самое большее { $count } мины, иначе числа не сойдутся.
        [many] В этих клетках самое большее { $count } мин, иначе числа не сойдутся.
       *[other] В этих клетках самое большее { $count } мины, иначе числа не сойдутся.
    }
coach-none-left = На остальные клетки мин не остаётся.
coach-all-taken =
    { $count ->
        [one] На эти клетки уходит всё, что осталось: { $count } мина.
        [few] На эти клетки уходит всё, что осталось: { $count } мины.
        [many] На эти клетки уходит всё, что осталось: { $count } мин.
       *[other] На эти клетки уходит всё, что осталось: { $count } мины.
    }
coach-over-the-total = Но столько мин нет на всём поле. Так не бывает!
coach-too-few-left = Но этим клеткам нужно хотя бы { $taken }, а в запасе { $left }. Так не бывает!
coach-too-many-left = Но разместить надо { $left }, а места хватит лишь на { $room }. Так не бывает!

coach-number-at = { $number } ({ $place })
coach-spoken-number = Число { $number }: { $place }.
coach-spoken-mine = Мина: { $place }.
coach-spoken-safe = Безопасно: { $place }.
coach-spoken-tile = Обведено: { $place }.
coach-beyond-edge = Часть из них — за обрезанным краем.
coach-rough-missed = Другая клетка была безопасна. Здесь риск был около { $chance }.
coach-shown-mine = По числам видно, что здесь мина. Показать как?
coach-flag-opened-mine = Флажок стоял не там, поэтому число открыло мину.
coach-risky-guess = Пришлось угадывать, но ваш риск был { $chance }. В обведённой клетке — лишь { $safer }.
coach-so-safe-tile = Значит, эта клетка безопасна.
coach-so-safe-tiles = Значит, эти клетки безопасны.
coach-so-mine = Значит, здесь мина.
coach-so-mines = Значит, здесь мины.
coach-then-safe-tile = Тогда эта клетка была бы безопасна.
coach-then-safe-tiles = Тогда эти клетки были бы безопасны.
coach-then-mine = Тогда здесь была бы мина.
coach-then-mines = Тогда здесь были бы мины.
coach-needs =
    { $count ->
        [one] Числу { $number } нужна { $count } мина, и она где-то в этих клетках.
        [few] Числу { $number } нужны { $count } мины, и они где-то в этих клетках.
        [many] Числу { $number } нужно { $count } мин, и они где-то в этих клетках.
       *[other] Числу { $number } нужны { $count } мины, и они где-то в этих клетках.
    }
coach-needs-more =
    { $count ->
        [one] Числу { $number } нужна ещё { $count } мина, и она где-то в этих клетках.
        [few] Числу { $number } нужны ещё { $count } мины, и они где-то в этих клетках.
        [many] Числу { $number } нужно ещё { $count } мин, и они где-то в этих клетках.
       *[other] Числу { $number } нужны ещё { $count } мины, и они где-то в этих клетках.
    }
coach-allows =
    { $count ->
        [one] Эти клетки касаются и числа { $number }, так что в них поместится лишь { $count } мина.
        [few] Эти клетки касаются и числа { $number }, так что в них поместится лишь { $count } мины.
        [many] Эти клетки касаются и числа { $number }, так что в них поместится лишь { $count } мин.
       *[other] Эти клетки касаются и числа { $number }, так что в них поместится лишь { $count } мины.
    }
coach-allows-more =
    { $count ->
        [one] Числу { $number } нужна ещё лишь { $count } мина, так что больше в эти клетки не поместится.
        [few] Числу { $number } нужны ещё лишь { $count } мины, так что больше в эти клетки не поместится.
        [many] Числу { $number } нужно ещё лишь { $count } мин, так что больше в эти клетки не поместится.
       *[other] Числу { $number } нужны ещё лишь { $count } мины, так что больше в эти клетки не поместится.
    }
coach-short =
    { $count ->
        [one] Числу { $number } надо найти ещё { $count } мину в другом месте.
        [few] Числу { $number } надо найти ещё { $count } мины в другом месте.
        [many] Числу { $number } надо найти ещё { $count } мин в другом месте.
       *[other] Числу { $number } надо найти ещё { $count } мины в другом месте.
    }
coach-counts-too =
    { $count ->
        [one] Число { $number } тоже касается всех этих клеток, так что и ему достаётся { $count } мина.
        [few] Число { $number } тоже касается всех этих клеток, так что и ему достаются { $count } мины.
        [many] Число { $number } тоже касается всех этих клеток, так что и ему достаётся { $count } мин.
       *[other] Число { $number } тоже касается всех этих клеток, так что и ему достаются { $count } мины.
    }
coach-rest-shared =
    { $count ->
        [one] Ещё { $count } мина числа { $first } лежит в этих клетках, а их касается и число { $second }.
        [few] Ещё { $count } мины числа { $first } лежат в этих клетках, а их касается и число { $second }.
        [many] Ещё { $count } мин числа { $first } лежат в этих клетках, а их касается и число { $second }.
       *[other] Ещё { $count } мины числа { $first } лежат в этих клетках, а их касается и число { $second }.
    }
coach-gives-all = Число { $first } даёт числу { $second } все нужные ему мины.
coach-not-side-by-side = Рядом друг с другом они лежать не могут: одна из единиц коснулась бы обеих.
coach-at-the-ends = Значит, мины лежат по краям, по одной у каждой единицы.
coach-middle-safe = У двойки есть обе мины, значит, средняя клетка безопасна.
coach-rest-safe = Остальные у единиц — тоже.
coach-other-side = С этими двойкой и единицей то же самое, только с другой стороны.
coach-ones-full = Теперь у каждой единицы есть мина.
coach-no-room = Но теперь числу { $number } негде разместить все свои мины. Так не бывает!
coach-mines-to-find =
    { $count ->
        [one] Посчитаем. Осталось найти { $count } мину из { $total }.
        [few] Посчитаем. Осталось найти { $count } мины из { $total }.
        [many] Посчитаем. Осталось найти { $count } мин из { $total }.
       *[other] Посчитаем. Осталось найти { $count } мины из { $total }.
    }
coach-all-found = Посчитаем. Это уже все мины на поле.
coach-reduced =
    { $count ->
        [one] Вычтем мины, которые уже есть у числа { $number }: ему нужна ещё лишь { $count }.
        [few] Вычтем мины, которые уже есть у числа { $number }: ему нужны ещё лишь { $count }.
        [many] Вычтем мины, которые уже есть у числа { $number }: ему нужно ещё лишь { $count }.
       *[other] Вычтем мины, которые уже есть у числа { $number }: ему нужны ещё лишь { $count }.
    }
coach-drawn-mines = Показанные мины уже известны.

learn-bad-address = В адресе указано несуществующее значение параметра «{ $name }».
learn-puzzles = Задачи
learn-puzzles-of = Задачи: { $pattern }
learn-rated = По вашим силам
learn-about-rated = Найдите безопасную клетку. Задачи подбираются по рейтингу.
learn-rating = Рейтинг { $points }
learn-run = Марафон
learn-about-run = Каждая задача труднее прошлой — до первой ошибки.
learn-best-run = Рекорд: { $solved }
learn-solved = Решено: { $solved }
learn-run-over = Итог: { $solved } (рекорд: { $best })
learn-new-run = Ещё раз
learn-mistakes = Ваши ошибки
learn-about-mistakes = Промахи из ваших игр возвращаются, пока вы с ними не справитесь.
learn-due = Повторить: { $count }
learn-none-due = Повторять пока нечего. Если ошибётесь в игре, этот момент станет здесь задачей.
learn-no-storage = Ваши игры сейчас недоступны: хранилище браузера не отвечает.
learn-missed-patterns = Шаблоны, которые вы упускаете
learn-your-losses = Ваши поражения
learn-too-few-games = После 20 законченных игр здесь будет видно, реже ли вы проигрываете.
learn-losing-less = Вы проигрываете реже, чем раньше.
learn-losing-as-much = Вы проигрываете так же часто, как раньше.
learn-losing-more = Вы проигрываете чаще, чем раньше.
learn-losses-latest = В последних играх проиграно { $lost } из { $games }. Верный ход был в { $avoidable } из них.
learn-losses-earlier = До этого проиграно { $lost } из { $games }. Верный ход был в { $avoidable } из них.
learn-how-rated = Как считается сложность задачи?
learn-how-rated-text = Это оценка, на людях её не проверяли. У каждого шаблона своя база: от 500 за полное число до 1700 за цепочку. Чем длиннее объяснение, тем сложность выше, а чем больше безопасных клеток, тем ниже. Ваш рейтинг считается по Glicko-2 на основе этих оценок и хранится только на этом устройстве.

learn-back = Путь и задачи
learn-show-me = Показать
learn-next = Дальше
learn-next-puzzle = Ещё задача
learn-back-to-play = Назад к игре
learn-goal-safe-tile = Откройте безопасную клетку.
learn-goal-puzzle = Откройте точно безопасную клетку. Удачный ход наугад не в счёт.
learn-goal-retry = Это момент перед поражением. Откройте точно безопасную клетку.
learn-slip-mistake = В одной из игр вы здесь ошиблись. Поле повёрнуто или отражено.
learn-slip-guess = В одной из игр вы здесь зря пошли наугад. Поле повёрнуто или отражено.
learn-slip-hesitation = В одной из игр вы здесь долго думали. Поле повёрнуто или отражено.
learn-right-safe = Верно! Эта клетка точно безопасна.
learn-wrong-mine = Только не эту: здесь точно мина.
learn-wrong-risky = Это ход наугад: вероятность мины { $chance }. А есть точно безопасная клетка.
learn-no-replay = Ходов этой игры нет на этом устройстве.
learn-not-lost = Эта игра не была проиграна.
learn-was-forced = Верного хода не было: вам просто не повезло.
learn-no-solver = Решатель недоступен, поэтому позицию не оценить.

learn-progress-unread = Ваш путь и рейтинг сейчас не прочитать: хранилище браузера не отвечает.
learn-progress-damaged = Запись о пути и рейтинге повреждена, поэтому они начнутся заново. Импорт резервной копии вернёт их.
learn-progress-newer = Ваш путь и рейтинг сохранены более новой версией. Обновитесь, чтобы увидеть их.
learn-rating-up = Рейтинг { $points } (+{ $change })
learn-rating-down = Рейтинг { $points } (−{ $change })

today-no-best = Рекорда пока нет
today-best-time = Рекорд: { $time }, { $level }
today-paw-print = След лапы
today-continue = Продолжить
today-due =
    { $count ->
        [one] Пора повторить { $count } задачу
        [few] Пора повторить { $count } задачи
        [many] Пора повторить { $count } задач
       *[other] Пора повторить { $count } задачи
    }
today-from-your-games = Из ваших игр
today-puzzles = Задачи по вашим силам
today-rating = Рейтинг { $points }
today-daily = Сегодня
today-daily-board = Поле дня
today-daily-deal = Расклад дня
today-solved = Решено
today-to-play = Начать
today-screenshot = Разобрать скриншот
today-screenshot-detail = Застряли в любом «Сапёре»? Узнайте, какая клетка безопасна и почему.
today-try-again = Ещё раз
today-mistakes = Работа над ошибками

analyse-width = Ширина
analyse-height = Высота
analyse-mines = Мины
analyse-unknown = не знаю
analyse-how = Выберите клетку в палитре и нажмите на поле или вводите цифры прямо на нём. На закрытых клетках — вероятность мины в процентах.
analyse-brush = Палитра
analyse-explain = Объяснить клетку
analyse-undo = Отменить
analyse-redo = Вернуть
analyse-paste-or-open = Вставить или открыть позицию
analyse-play = Играть отсюда
analyse-certain = Безопасных клеток: { $safe }. Явных мин: { $mines }.
analyse-guess = Безопасных клеток нет. Лучше всего открыть клетку в рамке: вероятность мины { $chance }.
analyse-estimates = Позиция слишком велика для точного расчёта, поэтому часть вероятностей приблизительна.
analyse-numbers-clash = Невозможно: числа в рамках не сходятся ни при какой расстановке мин.
analyse-total-clashes = Невозможно, если всего мин { $mines }: эти числа допускают от { $fewest } до { $most }.
analyse-no-layout = Не удалось расставить мины. В позиции нужны хотя бы одна мина и одна безопасная клетка.
analyse-no-game = Для игры нужны поле не меньше 5 × 5, открытая клетка и ещё не открытая безопасная.
analyse-rows = Введите или вставьте по ряду в строке: от 0 до 8 — открытая клетка, H или # — закрытая, F — флажок. Первая строка вида 5x3x2 задаёт ширину, высоту и число мин.
analyse-use-text = Применить
analyse-open-file = Открыть файл .mine
analyse-unreadable = Браузер не смог прочитать этот файл.
analyse-bad-link = Не удалось прочитать позицию из ссылки.
analyse-bad-empty = Нет ни одного ряда клеток, например 12#F.
analyse-bad-length = Объём больше 1 МБ, а таких позиций не бывает.
analyse-bad-form = Нужны размер, число мин и клетки, разделённые точками.
analyse-bad-size = Сторона — целое число от 1 до 500.
analyse-bad-mines = Мин больше, чем клеток.
analyse-bad-total = От 0 до { $most } или пусто, если неизвестно.
analyse-bad-letter = «{ $letter }» — не клетка. Подходят цифры от 0 до 8, H или # и F.
analyse-bad-row = Строка { $line } не той длины: ширина поля — { $width }.
analyse-bad-tiles = Клеток: { $found }, а для такого размера нужно { $wanted }.
analyse-mines-left = Осталось мин
analyse-bad-left = От { $fewest } до { $most } или пусто, если неизвестно.
analyse-levels = Начать с пустого поля
analyse-cut-edges = Обрезано
analyse-cut-top = Верхний край обрезан
analyse-cut-right = Правый край обрезан
analyse-cut-bottom = Нижний край обрезан
analyse-cut-left = Левый край обрезан
analyse-piece = За пунктирным краем поле продолжается, поэтому число мин не учитывается.
analyse-whole = Это всё поле
analyse-show = Показать
analyse-uncertain = Про эту клетку ничего не доказать: вероятность мины { $chance }.
analyse-already-open = Эта клетка уже открыта. Нажмите на закрытую.
analyse-last-position = Ваша последняя позиция
analyse-bad-binary = Этот файл — не текст.
analyse-bad-cut = После клеток можно указать только обрезанные края, например &cut=top,left.
analyse-bad-words = В строке { $line } между рядами стоят слова. Вставляйте по одному полю.
analyse-ask-sign = Что здесь означает «{ $sign }»?
analyse-ask-blank = Что здесь означают пропуски?
analyse-ask-heading = Строка { $line } — это размер поля или его первый ряд?
analyse-is-empty = Пустые клетки
analyse-is-closed = Закрытые клетки
analyse-is-nothing = Просто отступы
analyse-is-size = Размер
analyse-is-row = Ряд
analyse-screenshot = Скриншот
analyse-invitation = Застряли? Вставьте или перетащите скриншот любого «Сапёра». Он останется на этом устройстве.
analyse-reading = Читаем картинку…
analyse-not-a-picture = Этот файл — не картинка. Подходят PNG, JPEG, WebP и GIF.
analyse-picture-too-large = В картинке больше 50 мегапикселей. Обрежьте её по полю.
analyse-picture-damaged = Браузер не смог открыть картинку. Возможно, она повреждена.
analyse-reader-not-loaded = Распознавание не загрузилось. Проверьте соединение и повторите.
analyse-reader-failed = При распознавании этой картинки произошёл сбой.
analyse-no-board = На этой картинке поле не найдено.
analyse-no-board-in-frame = В этой рамке поле не найдено.
analyse-frame-board = Обвести поле
analyse-frame-how = Проведите от одного угла клеток до противоположного.
analyse-frame-left = Слева
analyse-frame-top = Сверху
analyse-frame-right = Справа
analyse-frame-bottom = Снизу
analyse-read-frame = Прочитать
analyse-check = Проверьте клетки со знаком «?» ({ $count }): если там ошибка, вывод может быть неверным.
analyse-check-picture = Сверьте клетки с картинкой.
analyse-how-to-mend = Нажмите клетку, чтобы узнать причину. Для исправления сначала выберите верную в палитре. Похожие изменятся тоже.
analyse-all-right = Всё верно
analyse-only-this = Только эту клетку
analyse-use-total =
    { $mines ->
        [one] Всё поле, { $mines } мина
        [few] Всё поле, { $mines } мины
        [many] Всё поле, { $mines } мин
       *[other] Всё поле, { $mines } мины
    }
analyse-picture = Картинка
analyse-copy-picture = Копировать картинку
analyse-picture-copied = Картинка и ссылка скопированы.
analyse-total-may-help = Если указать число мин, может найтись безопасная клетка.

cards-title = Найди пару
cards-board = Карточки
cards-mode = Режим
cards-stages = Этапы
cards-relaxed = Не спеша
cards-two-players = Вдвоём
cards-bad-mode = Режима «{ $text }» нет, поэтому открыты «Этапы». Есть ещё «relaxed», «two-players», «computer», «daily» и «little».
cards-invitation =
    { $pairs ->
        [one] Найдите { $pairs } пару
        [few] Найдите { $pairs } пары
        [many] Найдите { $pairs } пар
       *[other] Найдите { $pairs } пары
    }
cards-stages-rules = Все карточки откроются на две секунды, а потом пойдёт время.
cards-relaxed-rules = Открывайте по две карточки, спешить некуда. Уложитесь в норму? Это число ходов при идеальной памяти.
cards-two-players-rules = Ходите по очереди на этом устройстве, без таймера. Нашли пару — ходите ещё. Побеждает тот, у кого больше пар.
cards-start = Начать
cards-new-game = Новая игра
cards-loading = Зовём животных…
cards-no-pictures = Картинки с животными не загрузились. Проверьте соединение и попробуйте снова.
cards-stage = Этап { $stage }
cards-turns =
    { $turns ->
        [one] { $turns } ход
        [few] { $turns } хода
        [many] { $turns } ходов
       *[other] { $turns } хода
    }
cards-player = Игрок { $player }
cards-seconds-left = Осталось секунд
cards-ten-seconds = Осталось 10 секунд
cards-face-down = закрыта
cards-card = { $face }, ряд { $row }, столбец { $column }
cards-matched = { $animal }, пара найдена
cards-remember = Запомните карточки!
cards-turn-two = Откройте две одинаковые карточки.
cards-pair = { $animal }: пара! { $found } из { $pairs }.
cards-mismatch = { $animal }: не пара.
cards-stage-cleared = Этап { $stage } пройден!
cards-time-up =
    Время вышло.
    Вы дошли до этапа { $stage }.
cards-all-cleared =
    Победа!
    Этап 12 пройден.
cards-cleared =
    { $turns ->
        [one] Все пары найдены за { $turns } ход.
        [few] Все пары найдены за { $turns } хода.
        [many] Все пары найдены за { $turns } ходов.
       *[other] Все пары найдены за { $turns } хода.
    }
cards-winner = Побеждает { $player } со счётом { $won }:{ $lost }.
cards-draw =
    { $pairs ->
        [one] Ничья: у каждого { $pairs } пара.
        [few] Ничья: у каждого { $pairs } пары.
        [many] Ничья: у каждого { $pairs } пар.
       *[other] Ничья: у каждого { $pairs } пары.
    }
cards-warming-up = Это разминка. Попробуйте в начале запомнить две-три пары.
cards-good-start = Хорошее начало. Животные к вам привыкают.
cards-sharp = Зоркий глаз и быстрые пальцы!
cards-elephant = Такой памяти и слон позавидует.
cards-well-played = Отличная игра. Ещё раунд?
cards-to-play = Ходит { $player }.
cards-new-best-all = Новый рекорд: все 12 этапов!
cards-new-best-stage = Новый рекорд: этап { $stage }!
cards-new-best-turns =
    { $turns ->
        [one] Новый рекорд: { $turns } ход!
        [few] Новый рекорд: { $turns } хода!
        [many] Новый рекорд: { $turns } ходов!
       *[other] Новый рекорд: { $turns } хода!
    }
cards-computer = Робот
cards-forgetful = Слабая
cards-fair = Средняя
cards-sharp-memory = Цепкая
cards-perfect = Идеальная
cards-size =
    { $pairs ->
        [one] { $pairs } пара
        [few] { $pairs } пары
        [many] { $pairs } пар
       *[other] { $pairs } пары
    }
cards-found =
    { $pairs ->
        [one] { $found } из { $pairs } пары
        [few] { $found } из { $pairs } пар
        [many] { $found } из { $pairs } пар
       *[other] { $found } из { $pairs } пары
    }
cards-game = Карточки: { $mode }
cards-game-with = Карточки: { $mode }, { $detail }
cards-computer-strength = Робот (память: { $strength })
cards-turns-and-par =
    { $turns ->
        [one] { $turns } ход, норма { $par }
        [few] { $turns } хода, норма { $par }
        [many] { $turns } ходов, норма { $par }
       *[other] { $turns } хода, норма { $par }
    }
cards-every-stage = Все 12 этапов
cards-scores = { $first } ({ $ours }) – { $second } ({ $theirs })
cards-scores-with-head-start = { $first } ({ $ours }) – { $second } ({ $theirs }), с форой
cards-bad-size = Число пар не может быть «{ $text }», поэтому здесь их 12. Бывает 3, 6, 8, 12, 18 и 24.
cards-fixed-size = В «Этапах» и раскладе дня всегда 12 пар.
cards-bad-date = Для расклада дня нужна настоящая дата вида { $today }, а «{ $text }» не подходит. Вот сегодняшний.
cards-future-daily = Расклад на { $date } пока недоступен: этот день ещё не настал. Вот сегодняшний.
cards-computer-rules = Робот знает только те карточки, которые видел. Нашли пару — ходите ещё.
cards-daily-rules = У всех одни и те же 12 пар, без таймера. Играйте каждый день, чтобы росла серия.
cards-daily-invitation = Расклад на { $date }
cards-small-game = Мини-игра
cards-sizes = Размер
cards-change-size = Другой размер
cards-strength = Память соперника
cards-elsewhere = Эта игра открыта в другой вкладке. «Продолжить» перенесёт её сюда.
cards-ended-elsewhere = Эта игра закончилась в другой вкладке.
cards-speech = Читать вслух
cards-voice-language = ru
cards-matched-by = { $animal }, пару забирает { $player }
cards-not-found = { $animal }, пара не найдена
cards-computer-turns = Робот открывает: ряд { $row }, столбец { $column }.
cards-seat = Игрок: { $player }. Счёт: { $score }. Фора: { $head }. Выиграно раундов: { $won }.
cards-players = Игроки
cards-name = Имя
cards-colour = Цвет
cards-animal = Животное
cards-red = Красный
cards-orange = Оранжевый
cards-green = Зелёный
cards-blue = Синий
cards-purple = Фиолетовый
cards-pink = Розовый
cards-head-start = Фора
cards-fewer-pairs = На одну пару меньше
cards-more-pairs = На одну пару больше
cards-from-next-round = Фора и соперник сменятся со следующего раунда.
cards-done = Готово
cards-tally = Счёт по раундам — { $first }:{ $second }.
cards-reset-tally = Сбросить
cards-even-up = Уравнять шансы
cards-next-head-start =
    { $pairs ->
        [one] { $name } получит фору: { $pairs } пару.
        [few] { $name } получит фору: { $pairs } пары.
        [many] { $name } получит фору: { $pairs } пар.
       *[other] { $name } получит фору: { $pairs } пары.
    }
cards-stars =
    { $stars ->
        [one] { $stars } звезда из 3
        [few] { $stars } звезды из 3
        [many] { $stars } звёзд из 3
       *[other] { $stars } звезды из 3
    }
cards-par = Норма: { $par }.
cards-no-slips = Вы ничего не забыли!
cards-look-back = Разбор
cards-slip = Ход { $turn }: вторую карточку «{ $animal }» вы уже видели.
cards-slip-place = Она была здесь: ряд { $row }, столбец { $column }.
cards-slip-number = { $number } из { $total }
cards-earlier = Предыдущий ход
cards-later = Следующий ход
cards-first-try = Первая попытка: { $score }.
cards-undo-reset = Вернуть
cards-tally-unread = Не удалось прочитать счёт по раундам.
cards-daily-found = { $date } · { $found }
cards-several = { $count } × { $animal }
cards-slip-partner = Ход { $turn }: пару к карточке «{ $face }» вы уже видели.
cards-second-back = закрыта, вторая половинка
cards-turned = { $face }

animal-bee = пчела
animal-butterfly = бабочка
animal-cat = кошка
animal-chicken = курица
animal-cow = корова
animal-crab = краб
animal-crocodile = крокодил
animal-dog = собака
animal-duck = утка
animal-elephant = слон
animal-fish = рыба
animal-frog = лягушка
animal-giraffe = жираф
animal-ladybird = божья коровка
animal-lion = лев
animal-monkey = обезьяна
animal-octopus = осьминог
animal-owl = сова
animal-panda = панда
animal-penguin = пингвин
animal-pig = свинья
animal-rabbit = кролик
animal-sheep = овца
animal-snail = улитка
animal-snake = змея
animal-turtle = черепаха
animal-whale = кит

history-no-games = Игр пока нет
history-no-games-why = Здесь хранится каждая законченная игра и её повтор. Сюда можно перетащить и повторы из других программ, даже целую папку или zip-архив.
history-play = Играть в «Сапёр»
history-statistics = Статистика
history-category = Уровень и режим
history-only-practice = Тренировки не в счёт. Доиграйте новое поле без помощи, и появится статистика.
history-games = Игры
history-wins = Победы
history-win-rate = Доля побед
history-streak = Серия
history-longest-streak = Лучшая серия
history-best = Рекорд
history-best-games = Лучшие игры
history-progress = Прогресс
history-chart = От { $first } ({ $first-date }) до { $last } ({ $last-date })
history-daily-streak =
    { $days ->
        [one] Серия в игре дня: { $days } день
        [few] Серия в игре дня: { $days } дня
        [many] Серия в игре дня: { $days } дней
       *[other] Серия в игре дня: { $days } дня
    }
history-no-guess = Без угадывания
history-board =
    { $mines ->
        [one] { $width } × { $height }, { $mines } мина
        [few] { $width } × { $height }, { $mines } мины
        [many] { $width } × { $height }, { $mines } мин
       *[other] { $width } × { $height }, { $mines } мины
    }
history-imported = Импорт
history-all-games = Все игры
history-too-wide-for-mbf = Поле не помещается в MBF: там сторона не больше 255 клеток. «Поделиться полем» сохранит его целиком.
history-no-such-game = Этой игры нет в истории в этом браузере.
history-game-damaged = Запись этой игры повреждена. Она отложена, но не удалена.
history-game-newer = Игра сохранена в более новой версии Flip & Flag. Обновите приложение, чтобы открыть её.
history-some-damaged =
    { $count ->
        [one] Отложена { $count } повреждённая запись. Ничего не удалено, всё попадёт в резервную копию.
        [few] Отложено { $count } повреждённые записи. Ничего не удалено, всё попадёт в резервную копию.
        [many] Отложено { $count } повреждённых записей. Ничего не удалено, всё попадёт в резервную копию.
       *[other] Отложено { $count } повреждённой записи. Ничего не удалено, всё попадёт в резервную копию.
    }
history-some-newer =
    { $count ->
        [one] { $count } запись из более новой версии отложена до обновления.
        [few] { $count } записи из более новой версии отложены до обновления.
        [many] { $count } записей из более новой версии отложены до обновления.
       *[other] { $count } записи из более новой версии отложены до обновления.
    }
history-delete = Удалить
history-delete-all = Удалить всё
history-delete-one-title = Удалить эту игру?
history-delete-all-title = Удалить всю историю?
history-delete-why =
    { $count ->
        [one] Из истории и статистики навсегда исчезнет { $count } игра. Начатые игры и настройки останутся.
        [few] Из истории и статистики навсегда исчезнут { $count } игры. Начатые игры и настройки останутся.
        [many] Из истории и статистики навсегда исчезнут { $count } игр. Начатые игры и настройки останутся.
       *[other] Из истории и статистики навсегда исчезнут { $count } игры. Начатые игры и настройки останутся.
    }
history-deleting = Удаляем…
history-deleted =
    { $count ->
        [one] Удалена { $count } игра.
        [few] Удалено { $count } игры.
        [many] Удалено { $count } игр.
       *[other] Удалено { $count } игры.
    }
history-not-deleted = Хранилище браузера заблокировано, поэтому ничего не удалено.
history-your-data = Ваши данные
history-data-why = Всё хранится в этом браузере. Резервная копия перенесёт историю, начатые игры и настройки в другой.
history-export-backup = Сохранить копию
history-export-csv = Экспорт CSV
history-exporting = Готовим резервную копию…
history-exported = Сохранено в файл { $file }.
history-too-much = Резервная копия превысит предел в 1 ГиБ. Сначала удалите несколько очень больших игр.
history-not-exported = Браузер не смог прочитать всё хранилище, поэтому копия не создана.
history-may-be-cleared = Браузер может стереть эти данные, если ему не хватит места.
history-keep = Попросить не стирать
history-kept = Браузер согласился хранить эти данные.
history-not-kept = Браузер отказал, так что надёжнее сделать резервную копию. Сделайте её и перед установкой приложения: на iPhone и iPad оно запустится без ваших данных.
history-import = Импорт
history-drop-here = Перетащите повторы, папку, zip-архив, поле или резервную копию
history-importing = Импортируем…
history-merged =
    { $games ->
        [one] Копия импортирована: в историю добавлена { $games } игра, начатых игр — { $saves }.
        [few] Копия импортирована: в историю добавлено { $games } игры, начатых игр — { $saves }.
        [many] Копия импортирована: в историю добавлено { $games } игр, начатых игр — { $saves }.
       *[other] Копия импортирована: в историю добавлено { $games } игры, начатых игр — { $saves }.
    }
history-nothing-new = Всё из этой копии здесь уже есть.
history-not-imported = Ничего не импортировано.
history-one-at-a-time = Дождитесь конца текущей операции или отмените её.
history-unreadable-file = Браузер не смог прочитать файл.
history-no-room = Хранилище браузера заполнено или заблокировано.
history-no-reader = Модуль чтения файлов не загрузился или остановился.
history-backup-newer = Копия создана в более новой версии Flip & Flag. Сначала обновите приложение.
history-backup-damaged = Резервная копия повреждена: ошибка в строке { $line }.
history-empty = Файл пуст.
history-too-large = Файл слишком большой: предел — { $mib } МиБ для повтора или поля и { $gib } ГиБ для резервной копии.
history-foreign = Это не резервная копия, не повтор (AVF, EVF, RMV, MVF, RAWVF) и не поле (MBF, строки текста, ссылка).
history-cut = Файл { $format } обрезан.
history-damaged = Файл { $format } повреждён.
history-version = Эта версия { $format } не поддерживается.
history-wrong-number = Число в строке { $line } не сходится с минами вокруг. Возможно, это позиция, а не поле.
history-wrong-size = Ряды не соответствуют размеру или числу мин в строке { $line }.
history-no-auto-flags = Повторы с автоматическими флажками не поддерживаются.
history-no-open-on-press = Повторы, где клетки открываются при нажатии кнопки, не поддерживаются.
history-no-cheats = Повторы с читами или запасными жизнями не поддерживаются.
history-no-board-change = Повторы, где мины перемещаются во время игры, не поддерживаются.
history-no-recursion = Повторы с рекурсивными аккордами или флажками не поддерживаются.
history-no-extra-events = Повторы с событиями поля или метрик EVF не поддерживаются.
history-board-size = Размер поля — { $width } × { $height }, а каждая сторона должна быть от { $least } до { $most }.
history-mine-count = На поле нужны хотя бы одна мина и одна безопасная клетка.
history-ragged-row = Ряд в строке { $line } отличается по длине от остальных.
history-bad-line = Не удалось разобрать строку { $line }.
history-bad-link = Ссылка на поле обрезана или повреждена.
history-no-play = В повторе не открыта ни одна клетка.
history-crashed = Файл повреждён так, что чтение прервалось.
history-backup-cut = Файл резервной копии обрезан.
history-won = Победа { $time }
history-lost = Поражение { $time }
history-dropped = Не доиграна { $time }
history-daily = Игра дня { $date }
history-in-progress = Начатые
history-continue = Продолжить
history-give-up = Сдаться
history-give-up-title = Сдаться в этой игре?
history-give-up-why = Вернуться к ней будет нельзя. Начатая игра считается сыгранной, но не выигранной.
history-in-other-tab = Эта игра открыта в другой вкладке.
history-cleared-share = Пройдено { $share } · { $time }
history-replaced = Заменена
history-show-all = Показать все ({ $count })
history-not-read = Хранилище браузера сейчас недоступно. Ничего не удалено. Если в другой вкладке открыта версия новее, обновите эту.
history-cancelled = Отменено. Ничего не изменилось.
history-empty-when-installed = Игры из браузера могли не попасть в установленное приложение. Сохраните там резервную копию и импортируйте её здесь.
history-add-folder = Добавить папку повторов
history-your-files = Ваши файлы
history-added =
    { $count ->
        [one] Добавлена { $count } игра.
        [few] Добавлено { $count } игры.
        [many] Добавлено { $count } игр.
       *[other] Добавлено { $count } игры.
    }
history-known =
    { $count ->
        [one] { $count } игра уже была в истории.
        [few] { $count } игры уже были в истории.
        [many] { $count } игр уже были в истории.
       *[other] { $count } игры уже были в истории.
    }
history-refused =
    { $count ->
        [one] Отклонён { $count } файл.
        [few] Отклонено { $count } файла.
        [many] Отклонено { $count } файлов.
       *[other] Отклонено { $count } файла.
    }
history-cancelled-midway = Остальное отменено. Чтобы добавить и его, импортируйте те же файлы снова.
history-no-files = Внутри нет файлов.
history-play-board = Сыграть это поле
history-too-many-files =
    { $most ->
        [one] Файлов слишком много: предел — { $most } файл за раз.
        [few] Файлов слишком много: предел — { $most } файла за раз.
        [many] Файлов слишком много: предел — { $most } файлов за раз.
       *[other] Файлов слишком много: предел — { $most } файла за раз.
    }
history-too-many-bytes = Общий объём файлов слишком велик: предел — { $gib } ГиБ после распаковки.
history-zip-damaged = Архив повреждён или обрезан.
history-zip-encrypted = Файл защищён паролем. Сначала распакуйте архив.
history-zip-unsupported = Такой способ сжатия не поддерживается. Сначала распакуйте архив.
history-nested = Архив, набор повторов или резервную копию внутри архива прочитать нельзя. Сначала распакуйте его.
history-which-names = Какие имена ваши?
history-names-why = У игр под вашими именами будет своя статистика, а ошибки в них станут задачами.
history-merge = Считать их вместе с сыгранными здесь
history-no-name = Без имени
history-game-count =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
        [many] { $count } игр
       *[other] { $count } игры
    }
history-both = { $first } · { $second }
history-classic = Классика
history-grade = Логика { $grade }
history-safe-first = Просто безопасный первый ход
history-named = { $name } { $value }
history-filter = Фильтр
history-clear-filter = Сбросить фильтр
history-level = Уровень
history-rules = Правила
history-result = Итог
history-player = Игрок
history-flags = Флажки
history-from = С
history-to = По
history-sort-by = Сортировка
history-order = Порядок
history-date = Дата
history-all = Все
history-me = Я
history-played-here = Сыгранные здесь
history-only-finished = Законченные
history-only-won = Победы
history-only-lost = Поражения
history-only-unfinished = Недоигранные
history-ascending = По возрастанию
history-descending = По убыванию
history-with-flags = С флажками
history-no-flags = Без флажков
history-no-match = Подходящих игр нет
history-bad-parameter = Непонятное значение в адресе пропущено: { $name }=«{ $value }».
history-none-counts = Ни одна из игр по этому фильтру не идёт в статистику.
history-more-bests = Рекорды с флажками и без
history-time-against-bbbv = Время и 3BV
history-bbbv-tick = 3BV { $value }
history-scatter = Время от { $least-time } до { $most-time } на полях с 3BV от { $least-bbbv } до { $most-bbbv }
history-scatter-why = Чем ниже точка, тем быстрее игра. Чем правее, тем больше пришлось открывать.
history-chart-of-wins = Каждая точка — победа.
history-chart-of-losses = Каждая точка — поражение.
history-chart-of-unfinished = Каждая точка — недоигранная игра.
history-too-few-to-chart = График появится, когда этот показатель будет у двух игр.
history-export-as = Экспорт { $format }
history-export-zip = Экспорт в zip
history-preparing-zip = Готовим архив…
history-preparing-csv = Готовим CSV…
history-csv-incomplete = Часть показателей ещё считается, поэтому их ячейки пусты. Повторите экспорт, когда расчёт закончится.
history-no-writer = Архиватор не загрузился или остановился.
history-too-wide-for-evf = Поле не помещается в EVF: там сторона не больше 255 клеток. Подойдёт RAWVF.
history-too-long-to-export = Игра слишком длинная для этого формата.
history-too-long-for-link = Игра слишком велика для ссылки. Экспортируйте её в файл.
history-share-replay = Поделиться повтором
history-share-board = Поделиться полем
history-add-to-history = В мою историю
history-from-link = По ссылке
history-link-newer = Ссылка на повтор создана в более новой версии Flip & Flag. Обновите приложение, чтобы открыть её.
history-link-damaged = Ссылка на повтор обрезана или повреждена.
history-card-streak =
    { $days ->
        [one] Серия в карточках: { $days } день
        [few] Серия в карточках: { $days } дня
        [many] Серия в карточках: { $days } дней
       *[other] Серия в карточках: { $days } дня
    }
history-rolling-mean =
    { $count ->
        [one] Линия — среднее за { $count } последнюю игру.
        [few] Линия — среднее за { $count } последние игры.
        [many] Линия — среднее за { $count } последних игр.
       *[other] Линия — среднее за { $count } последней игры.
    }
history-sampled =
    { $total ->
        [one] Точками показано { $shown } из { $total } игры.
        [few] Точками показано { $shown } из { $total } игр.
        [many] Точками показано { $shown } из { $total } игр.
       *[other] Точками показано { $shown } из { $total } игры.
    }
history-show-unfinished =
    { $count ->
        [one] Показать { $count } недоигранную игру
        [few] Показать { $count } недоигранные игры
        [many] Показать { $count } недоигранных игр
       *[other] Показать { $count } недоигранной игры
    }
history-measuring =
    { $count ->
        [one] Считаем показатели ещё для { $count } игры…
        [few] Считаем показатели ещё для { $count } игр…
        [many] Считаем показатели ещё для { $count } игр…
       *[other] Считаем показатели ещё для { $count } игры…
    }
history-zip-why =
    { $count ->
        [one] В архиве { $count } игра в «Сапёр» из этого списка. Повторы можно смотреть в других программах.
        [few] В архиве { $count } игры в «Сапёр» из этого списка. Повторы можно смотреть в других программах.
        [many] В архиве { $count } игр в «Сапёр» из этого списка. Повторы можно смотреть в других программах.
       *[other] В архиве { $count } игры в «Сапёр» из этого списка. Повторы можно смотреть в других программах.
    }
history-left-out =
    { $count ->
        [one] Пропущена { $count } игра из-за повреждений или ограничений формата на размер.
        [few] Пропущено { $count } игры из-за повреждений или ограничений формата на размер.
        [many] Пропущено { $count } игр из-за повреждений или ограничений формата на размер.
       *[other] Пропущено { $count } игры из-за повреждений или ограничений формата на размер.
    }
history-too-many-for-zip =
    { $most ->
        [one] В архив помещается не больше { $most } игры. Сократите список фильтром.
        [few] В архив помещается не больше { $most } игр. Сократите список фильтром.
        [many] В архив помещается не больше { $most } игр. Сократите список фильтром.
       *[other] В архив помещается не больше { $most } игры. Сократите список фильтром.
    }
history-explain = Что они значат:
history-game-tick = Игра { $number }
history-bad-game-id = ID игры обрезан, повреждён или скопирован до первого хода.
history-corrected = Исправлено по файлам (режим или дата): { $count }.
history-csv-unmeasured = Игр, для которых не удалось рассчитать показатели: { $count }. Часть их ячеек пуста.
history-backup-imported = Копия импортирована.
history-moved-on =
    { $count ->
        [one] Обновлена { $count } игра.
        [few] Обновлено { $count } игры.
        [many] Обновлено { $count } игр.
       *[other] Обновлено { $count } игры.
    }
history-parted-ways =
    { $count ->
        [one] { $count } игра продолжена в двух местах по-разному. Сохранены оба варианта, более поздний — как тренировка.
        [few] { $count } игры продолжены в двух местах по-разному. Сохранены оба варианта, более поздний — как тренировка.
        [many] { $count } игр продолжено в двух местах по-разному. Сохранены оба варианта, более поздний — как тренировка.
       *[other] { $count } игры продолжено в двух местах по-разному. Сохранены оба варианта, более поздний — как тренировка.
    }
history-progress-moved-on = Ваш прогресс обновлён.
history-stopped-midway = Импорт прервался.
history-send = Отправить на другое устройство
history-saved-to-send = Сохранено как { $file }. Импортируйте файл на другом устройстве.
history-sent = Отправлено. Импортируйте файл на другом устройстве.
history-backup-due = Ваши последние игры есть только в этом браузере, а он может их удалить.
history-make-backup = Сохранить копию
history-today = Сегодня
history-yesterday = Вчера
history-from-to = { $from }–{ $to }
history-skip-list = Пропустить список
history-rating-moved = Рейтинг изменился с { $from } на { $to }: учтены и задачи из резервной копии.
history-win-count =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } победы
    }

viewer-play = Смотреть
viewer-to-start = В начало
viewer-previous = Предыдущий ход
viewer-next = Следующий ход
viewer-to-end = В конец
viewer-speed = Скорость
viewer-times = { $speed }×
viewer-timeline = Шкала времени
viewer-seconds = { $seconds } с
viewer-move-of = Ход { $number } из { $total }
viewer-won = Победа
viewer-lost = Поражение
viewer-unfinished = Не доиграна
viewer-step-back = Запустите повтор или листайте ходы, чтобы увидеть, что было безопасно перед каждым.
viewer-opens = Открывает клетку в кольце через { $wait }.
viewer-given = Первый ход сделан за игрока.
viewer-chords = Делает аккорд на клетке в кольце через { $wait }.
viewer-flags = Ставит флажок на клетку в кольце через { $wait }.
viewer-questions = Ставит знак вопроса на клетку в кольце через { $wait }.
viewer-clears = Снимает метку с клетки в кольце через { $wait }.
viewer-place = Ряд { $row }, столбец { $column }.
viewer-some-safe =
    { $count ->
        [one] { $count } клетка была точно безопасна.
        [few] { $count } клетки были точно безопасны.
        [many] { $count } клеток были точно безопасны.
       *[other] { $count } клетки были точно безопасны.
    }
viewer-none-safe = Точно безопасных клеток не было.
viewer-sealed = Остальное поле здесь ничем бы не помогло.
viewer-none-found = Решатель не нашёл безопасных клеток, но мог их пропустить.
viewer-risk = Вероятность мины была { $chance }.
viewer-rough-risk = В самой опасной из открытых клеток вероятность мины была около { $chance }.
viewer-proven = Верный ход
viewer-forced-guess = Вынужденно наугад
viewer-needless-guess = Зря наугад
viewer-mistake = Ошибка
viewer-moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } хода
    }
viewer-reviewing = Разбираем ходы… { $share }
viewer-no-review = Решатель не загрузился или остановился, поэтому разбора нет. Повтор работает.
viewer-take-over = Доиграть
viewer-explain = Объяснить
viewer-hide-explanation = Закрыть
viewer-to-first-error = Первая ошибка
viewer-heat-map = Теплокарта
viewer-heat-map-about = Чем больше свечение на клетке, тем дольше длились ходы в ней.
viewer-move-number = ход { $number }
viewer-show-more = Показать ещё
viewer-luck = Везение и мастерство
viewer-guesses =
    { $count ->
        [one] { $count } ход наугад
        [few] { $count } хода наугад
        [many] { $count } ходов наугад
       *[other] { $count } хода наугад
    }
viewer-no-guesses = Ходов наугад в этой игре не найдено.
viewer-survived = Везение: после таких ходов наугад уцелели бы { $chance } игроков.
viewer-lost-to-guess = Риск неудачного хода наугад был { $chance }.
viewer-lost-by-rule = В режиме «На умение» напрасный ход наугад всегда проигрывает.
viewer-accuracy = Точность: в среднем ваши ходы наугад давали { $share } от шансов лучшего хода.
viewer-spared-guesses =
    { $count ->
        [one] Режим «На умение» простил { $count } вынужденный ход наугад, так что риска не было.
        [few] Режим «На умение» простил { $count } вынужденных хода наугад, так что риска не было.
        [many] Режим «На умение» простил { $count } вынужденных ходов наугад, так что риска не было.
       *[other] Режим «На умение» простил { $count } вынужденного хода наугад, так что риска не было.
    }
viewer-spared = Режим «На умение» простил этот ход.
viewer-risk-of = риск { $chance }
viewer-was-best = Это был лучший выбор.
viewer-best-guess = У лучшего хода (со звёздочкой) риск был { $chance }.
viewer-given-up = Шансы на победу упали с { $best } до { $played }.
viewer-time-spent = На что ушло время
viewer-thinking = Раздумья
viewer-travel = Движение
viewer-waste = Впустую
viewer-thinking-by-pattern = Раздумья по шаблонам
viewer-unproved = Не доказано
viewer-other-moves = Другие ходы
viewer-time-method = Это оценка. «Движение» — время, чтобы добраться до клетки и нажать, в темпе быстрых ходов этой игры. «Впустую» — то же для лишних кликов. Остальное — раздумья.
viewer-drill = Отработать: { $pattern }
viewer-slowest = Самые долгие паузы
viewer-slowest-about = Раздумья, прерванные лишними кликами, относятся к следующему за ними ходу.
viewer-up-to = до { $time }
viewer-wasted-clicks = Лишние клики
viewer-wasted-click = Лишний клик
viewer-clicks =
    { $count ->
        [one] { $count } клик
        [few] { $count } клика
        [many] { $count } кликов
       *[other] { $count } клика
    }
viewer-wasted-about = Клик лишний, если он ничего не открыл и не поставил первый флажок на мину.
viewer-wasted-open = Открытие
viewer-wasted-chord = Аккорд
viewer-wasted-flag = Флажок
viewer-wasted-mark = Смена метки
viewer-habits = Что вас замедляет
viewer-pattern-cost = Шаблон «{ $pattern }» отнимает у вас { $cost } за игру.
viewer-waste-cost = Лишние клики отнимают у вас { $cost } за игру.
viewer-watch = Смотреть { $time }
viewer-no-habits = Ни шаблоны, ни лишние клики не отнимают у вас заметного времени.
viewer-timing-games = Замеряем последние игры… { $done } из { $total }
viewer-habits-failed = Не удалось прочитать или замерить ваши игры. Обновите страницу, чтобы повторить.
viewer-habits-method =
    { $count ->
        [one] Оценка по { $count } последней игре, пройденной хотя бы наполовину. Цена шаблона — насколько дольше вы думаете над ним, чем над ходом по одному числу.
        [few] Оценка по { $count } последним играм, пройденным хотя бы наполовину. Цена шаблона — насколько дольше вы думаете над ним, чем над ходом по одному числу.
        [many] Оценка по { $count } последним играм, пройденным хотя бы наполовину. Цена шаблона — насколько дольше вы думаете над ним, чем над ходом по одному числу.
       *[other] Оценка по { $count } последней игры, пройденной хотя бы наполовину. Цена шаблона — насколько дольше вы думаете над ним, чем над ходом по одному числу.
    }
viewer-after-last-move = После последнего хода

sitting-title = Этот сеанс
sitting-games = Игры
sitting-wins = Победы
sitting-fastest = Лучшее
sitting-record = Ваш рекорд
sitting-recent = Последние победы
sitting-ahead = На { $seconds } с быстрее рекорда
sitting-behind = На { $seconds } с медленнее рекорда
sitting-level = Вровень с рекордом

decks-alphabet = А:а Б:б В:в Г:г Д:д Е:е Ё:ё Ж:ж З:з И:и Й:й К:к Л:л М:м Н:н О:о П:п Р:р С:с Т:т У:у Ф:ф Х:х Ц:ц Ч:ч Ш:ш Щ:щ Э:э Ю:ю Я:я
decks-fixed = В «Этапах» и раскладе дня всегда животные.
decks-unknown = Колоды «{ $text }» нет, поэтому здесь животные. Есть ещё «letters», «numbers», «sums» и «names».
decks-missing = Этой колоды нет на устройстве, поэтому здесь животные.
decks-too-small = Для такого размера в колоде мало пар.
decks-title = Колоды
decks-animals = Животные
decks-letters = Буквы
decks-numbers = Числа
decks-sums = Сложение
decks-names = Названия животных
decks-own = Моя колода
decks-game = { $game } ({ $deck })
decks-new = Новая колода
decks-open-file = Открыть файл
decks-edit = Изменить: { $name }
decks-share = Поделиться: { $name }
decks-words = Слова
decks-words-how = По паре в строке. Можно вставить из таблицы.
decks-words-example = собака - dog
decks-heading = Заголовок: { $text }
decks-left-out = В строке { $line } нет пары, она пропущена: { $text }
decks-more-columns = Взяты только первые два столбца.
decks-photos = Фото
decks-photos-how = Каждое фото — пара. Они остаются на этом устройстве.
decks-photo = Фото { $number }
decks-photo-name = Подпись { $number }
decks-adding = Добавляется фото { $number } из { $total }…
decks-crop = Обрезать: { $name }
decks-crop-how = Двигайте фото пальцем, мышью или стрелками.
decks-zoom = Масштаб
decks-remove = Убрать: { $name }
decks-with-names = Пара к фото — его подпись
decks-two-backs = Разные рубашки у половинок
decks-first-voice = Голос первой половинки
decks-second-voice = Голос второй половинки
decks-own-voice = Язык игры
decks-save = Сохранить
decks-back = Назад
decks-delete-why = Удалить колоду навсегда? Сыгранные партии останутся, а начатая сохранит свои карточки.
decks-too-few = В колоде нужны хотя бы 3 пары. Добавьте слова или фото.
decks-too-many = Слишком много пар: { $count }. Предел — { $most }.
decks-too-long = Карточка в строке { $line } слишком длинная. Предел — 200 знаков.
decks-list-too-large = Список слишком большой. Предел — 1 МБ.
decks-of-file = { $file }: { $fault }
decks-not-a-picture = Браузер не может открыть это как картинку. JPEG и PNG подходят всегда.
decks-picture-too-large = Картинка больше предела в 50 мегапикселей.
decks-no-room = Хранилище браузера заполнено или заблокировано, поэтому не сохранены фото: { $names }. Остальная колода цела.
decks-set-aside = Колода повреждена или создана новой версией, поэтому отложена. Ничего не удалено.
decks-bad-link = Ссылка на колоду обрезана или повреждена. Попросите её ещё раз или попросите файл.
decks-newer = Колода создана в новой версии Flip & Flag. Сначала обновитесь.
decks-bad-file = Файл колоды обрезан или повреждён.
decks-foreign-file = Здесь нет ни колоды, ни списка слов. Сохраните таблицу как CSV или скопируйте ячейки.
decks-file-too-large = Файл больше предела в 100 МБ.
decks-qr = QR-код ссылки на колоду
decks-long-link = Ссылка длинная, и некоторые чаты её обрежут. Файл дойдёт целиком.
decks-file-how = Эта колода передаётся файлом. Чтобы добавить её, нажмите «Колоды», затем «Открыть файл».
decks-share-link = Отправить ссылку
decks-share-file = Отправить файл

little-leave = Удерживайте для выхода
little-again = Ещё раз
little-album = Альбом наклеек: { $count } из { $total }
little-won = Все нашлись!
little-fixed = В мини-игре всегда животные, и начинается она с двух пар.

challenge-title = Вызов
challenge-tag = Вызов
challenge-send-back = Ответить
challenge-you = Вы
challenge-friend = Друг
challenge-replay = Повтор
challenge-from = { $name } бросает вам вызов
challenge-race-replay = Обгоните этот повтор
challenge-played = Вы уже сыграли этот раунд
challenge-daily = Игра дня: { $date }
challenge-to-beat = Нужно превзойти: { $result }
challenge-own-result = Ваш результат: { $result }
challenge-needs-guess = На этом поле придётся угадывать.
challenge-needs-no-guess = Это поле решается одной логикой.
challenge-own-deals = Карты у каждого свои, а время одинаковое.
challenge-lost-at = Мина на { $percent }
challenge-with-hints = с подсказками
challenge-second-try = вторая попытка
challenge-first-stands = В силе остаётся первый результат.
challenge-you-win = Раунд за вами
challenge-rival-wins = Раунд выигрывает { $name }
challenge-draw = В раунде ничья
challenge-tally = Вы { $own } : { $rival } { $name }
challenge-results = Результаты
challenge-last-round = Прошлый раунд
challenge-no-lead-change = Лидер ни разу не сменился
challenge-lead-changes =
    { $count ->
        [one] Лидер сменился { $count } раз
        [few] Лидер сменился { $count } раза
        [many] Лидер сменился { $count } раз
       *[other] Лидер сменился { $count } раза
    }
challenge-ahead = Впереди
challenge-behind = Позади
challenge-level = Вровень
challenge-ahead-by = { $gap } впереди
challenge-behind-by = { $gap } позади
challenge-set-the-pace = Сыграйте это поле и отправьте ответ.
challenge-reply-about = Сыграйте новое поле, и одна ссылка передаст этот раунд и следующий.
challenge-play-new = Сыграть новое поле
challenge-next-round = К следующему раунду
challenge-only-result = Отправить только результат
challenge-about = По этой ссылке можно сразиться с вами, а если уже сыграли — увидеть ваш результат.
challenge-name = Ваше имя (необязательно)
challenge-share-link = Поделиться ссылкой
challenge-link = Ссылка
challenge-qr = QR-код ссылки
challenge-too-large = Это поле слишком велико для ссылки с вызовом. Наибольшее число клеток: { $tiles }.
challenge-damaged = Ссылка с вызовом обрезана или изменена. Попросите прислать её снова.
challenge-newer = Этот вызов создан в более новой версии. Обновите приложение и откройте ссылку снова.
challenge-unknown = Вызов по этому адресу здесь не сохранён. На другом устройстве работает только ссылка из окна «Вызов».
challenge-rivalries = Соперники
challenge-not-read = Не удалось прочитать ваши вызовы.
challenge-your-turn = Ваш ход
challenge-their-turn = Ход соперника
challenge-race-offer = Попробуйте это поле до просмотра.
challenge-race-it = Сначала сыграть
challenge-deal-too-large = Эти карты не помещаются в ссылку с вызовом: в ней не бывает фото, а тексты только короткие.

journey-map = Главы
journey-chapter = Глава { $number }
journey-chapter-named = Глава { $number }: { $title }
journey-board = Поле { $number }
journey-locked = Поле { $number }, пока закрыто
journey-stars = Звёзды: { $stars } из { $whole }
journey-start-here = От первой клетки до победы на уровне «Профи».
journey-boards-done = Пройдено полей: { $done } из { $whole }
journey-title = Ваш путь
journey-start = Начать путь
journey-play-board = Играть поле { $number }
journey-real-game = Настоящая игра: { $level }
journey-end = Путь пройден. Вы готовы к настоящим играм!
journey-weak = Один шаблон раз за разом стоит вам игры: { $pattern }
journey-practise = Сыграть его поля
journey-test-out = Уже умеете? Сдайте зачёт
journey-test = Выиграйте это поле без ошибок и подсказок — и вся глава засчитана.
journey-test-missed = Чтобы пройти главу, выиграйте остальные поля или это без ошибок и подсказок.
journey-prize = Пройдите главу и получите эту карту
journey-prize-won = Ваша карта: { $animal }.
journey-chapter-done = Глава пройдена.
journey-won = Победа!
journey-all-open = Все безопасные клетки открыты.
journey-next-board = Следующее поле
journey-next-chapter = Следующая глава
journey-start-again = Начать заново
journey-why = Почему?
journey-got-it = Понятно
journey-mistake = Мина! Минус звезда, но ход отменён.
journey-taken-back = Мина! Ход отменён.
journey-risky = Угадывать пришлось, но обведённая клетка была куда безопаснее.
journey-spared = Ход хороший, просто не повезло, и мину я убрала. В настоящей игре так иногда проигрывают.
journey-flag-mode-on = Сначала выключите «Флажки».
journey-something-new = На этом поле есть кое-что новое. Играйте, а я покажу, когда понадобится.
journey-spoken = { $tile }.
journey-dense = Плотные поля
journey-about-dense = Небольшие поля, где думать надо почти на каждом ходу. Угадывать не придётся.
journey-no-dense = Не удалось создать поле.
journey-name-steps = Первые шаги
journey-name-chords = Короткий путь
journey-name-sharing = Одна мина на двоих
journey-name-walls = Вдоль стены
journey-name-disguises = Под маской
journey-name-corners = За углом
journey-name-counting = Считаем мины
journey-name-medium = К уровню «Любитель»
journey-name-hard = К уровню «Профи»
journey-name-guessing = Угадываем с умом
journey-tip-steps = Ставьте флажки на верные мины. Потом открывайте остальные клетки у чисел, чьи мины найдены.
journey-tip-chords = Когда у числа есть все флажки, нажмите на него, чтобы сразу открыть остальные клетки.
journey-tip-sharing = Если одно число не помогает, ищите два, у которых мина общая.
journey-tip-walls = Вдоль каждой стены закрытых клеток ищите двойку рядом с единицей.
journey-tip-disguises = Вычтите из каждого числа известные мины. Часто остаётся знакомый шаблон.
journey-tip-corners = Если двух чисел мало, добавьте третье. Смотрите туда, где стена поворачивает.
journey-tip-counting = Под конец счётчик мин — ещё одна подсказка. Отмечайте все мины, чтобы он был верным.
journey-tip-medium = Поля больше, идеи те же. Застряли? Попробуйте в другом месте и вернитесь.
journey-tip-hard = Не спешите: часов здесь нет, а безопасная клетка всегда найдётся.
journey-tip-guessing = Здесь придётся угадывать, как в настоящей игре. Сначала откройте всё, что точно безопасно.
journey-goal = Под некоторыми закрытыми клетками мины. Откройте все остальные — и вы победили. Несколько уже открыто.
journey-teach-numbers = Числа выдают мины. Обведённая единица говорит: ровно одна из восьми клеток вокруг меня — мина.
journey-first-mine = Вокруг этой единицы закрыта лишь одна клетка — значит, мина там. Она отмечена. Не открывайте её!
journey-first-safe-tile = Эта единица касается той же мины. Мина у неё одна, так что остальные её клетки безопасны.
journey-open-ticks = Нажмите на каждую клетку с галочкой.
journey-your-turn = Ваш ход.
journey-pick-one = Откройте любую из обведённых клеток.
journey-how-to-flag = Поставьте для памяти флажок на каждую отмеченную мину: удержанием, правым кликом или клавишей F.
journey-flag-for-chord = Сейчас будет короткий путь. Сначала поставьте флажок на отмеченную мину: удержанием, правым кликом или клавишей F.
journey-teach-chords = У обведённого числа есть все флажки. Нажмите на само число — остальные его клетки откроются разом. Это аккорд.
journey-teach-tight = Посчитайте закрытые клетки вокруг обведённого числа. Их столько же, сколько у него мин, значит, мина в каждой.
journey-teach-full = Все мины обведённого числа уже найдены, поэтому остальные его клетки безопасны.
journey-teach-one-one = У одной единицы для мины всего две клетки. Вторая касается обеих, значит, мина у них общая, а остальные её клетки безопасны.
journey-teach-hole = Мина числа перед дыркой — сбоку от дырки. Её хватает и числу в дырке, так что клетки дальше безопасны.
journey-teach-one-two = У двойки и единицы две общие клетки, и мина там лишь одна. Значит, дальняя клетка двойки — мина, а прочие клетки единицы безопасны.
journey-teach-one-two-one = Это 1-2 с обеих сторон, и каждый ставит мину на дальний край. Мины напротив единиц, остальное безопасно.
journey-teach-one-two-two-one = Здесь два 1-2 спина к спине. Каждый ставит мину напротив другой двойки. Всем четырём числам хватает, остальное безопасно.
journey-teach-reduction = Отмеченные мины выдаёт одно число. Вычтите их из обведённых чисел, которых они касаются. Остаётся 1-1 или 1-2.
journey-teach-triangle = У обведённых чисел три общие клетки. Мины одного лежат там, и второму их хватает. Его остальные клетки безопасны.
journey-teach-one-three-one-corner = У каждой единицы тройка возьмёт лишь одну мину. Третья должна быть в углу, а прочие клетки единиц безопасны.
journey-teach-two-two-two-corner = Каждая крайняя двойка ставит мину рядом со средней. Выходит две, так что угловая клетка безопасна.
journey-teach-chain = Шаблона нет, спросим «а что, если». Будь под галочкой мина, обведённые числа не сошлись бы. Значит, там безопасно.
journey-teach-counting = Посчитайте, сколько мин осталось, кроме отмеченных. Все они нужны обведённым числам, на клетки с галочкой не остаётся.
journey-teach-guessing = Верных ходов нет, пора угадывать. Выбирайте место, где мало мин на много клеток, как обведённое.
journey-teach-corner = Верных ходов нет, попробуйте обведённый угол. Соседей у него всего три, и он чаще других открывает новое место.
journey-teach-coin-toss = В одной из обведённых клеток мина, и ни одно число не скажет, в какой. Это монетка. Ждать бесполезно, бросайте сразу.
journey-look-alike = Осторожно, двойник
journey-works = Вот он
journey-fails = А это нет
journey-mines-left = Осталось мин: { $count }
journey-either = может быть миной
journey-alike-tight = У второй единицы две закрытые клетки. Мина может быть в любой, пока не узнать.
journey-alike-full = У двойки найдена лишь одна мина. Вторая ещё прячется, так что обе клетки опасны.
journey-alike-one-one = На второй картинке у каждой единицы есть своя клетка. Мина может быть не общей, так что ничего не ясно.
journey-alike-extra-tile = На второй картинке закрыта ещё одна клетка. Мина может быть и там, так что шаблон не работает.
journey-alike-reduction = На второй картинке флажок касается обоих чисел. Вычтите его из обоих — ответ совсем другой.
journey-alike-triangle = Тройке нужно на одну мину больше, чем в общих клетках. Одна из её клеток — мина, но неизвестно какая.
journey-alike-corner = С другим числом посередине та же форма ничего не доказывает. Проверяйте все три числа.
journey-alike-chain = Мина в первом углу дала бы двойке три мины. Во втором она ничему не противоречит, а это ничего не доказывает.
journey-alike-counting = Если мин осталось две, единица заберёт лишь одну. Вторая — среди остальных клеток.
journey-alike-coin-toss = На второй картинке безопасная клетка касается лишь одной из двух. Откройте её сначала: её число может всё решить.
