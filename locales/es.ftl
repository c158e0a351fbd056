# Model-translated from en.ftl. No native speaker has checked it.

boot-language = Español
boot-unsupported = Flip & Flag necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado.
boot-load = No se pudo cargar el juego. Revisa tu conexión y recarga. Tus partidas guardadas están a salvo.
boot-crash = Algo salió mal y el juego se detuvo. Recarga para seguir donde estabas.
boot-reload = Recargar
boot-no-script = Flip & Flag necesita JavaScript y WebAssembly. Activa JavaScript y recarga.
boot-too-old = Este navegador es demasiado antiguo para Flip & Flag. Actualízalo o prueba con otro.

page-site-title = Flip & Flag: Buscaminas y juego de memoria
page-title = { $page } · Flip & Flag
page-minesweeper = Buscaminas
page-cards = Cartas
page-learn = Aprende
page-analyse = Analiza
page-history = Historial
page-not-found = Página no encontrada

preview-hub = Buscaminas y un juego de memoria. Gratis, sin conexión, sin cuenta y sin rastreo.
preview-minesweeper = Buscaminas de hasta 500 × 500, con tableros que se resuelven sin adivinar y pistas que explican.
preview-cards = Encuentra doce parejas de animales contra el reloj, a tu ritmo o en compañía.
preview-learn = Lecciones de Buscaminas y retos sin fin, algunos creados a partir de tus errores.
preview-analyse = ¿No avanzas en un buscaminas? Pega una captura y mira las casillas seguras, los riesgos y el porqué.
preview-history = Tus partidas, estadísticas y repeticiones de Buscaminas, guardadas en tu dispositivo.
preview-not-found = No hay ninguna página en esta dirección.

common-pages = Páginas
common-not-found-why = Esta dirección no esconde nada.
common-go-home = Inicio
common-close = Cerrar
common-cancel = Cancelar
common-dismiss = Descartar
common-pause = Pausa
common-resume = Seguir
common-paused = En pausa
common-time = Tiempo
common-share = Compartir
common-probabilities = Probabilidades
common-review = Revisar
common-easy = Fácil
common-medium = Medio
common-hard = Difícil
common-custom = Libre
common-daily = Diario
common-classic = Clásico
common-practice = Práctica
common-cannot-save = El almacenamiento del navegador está lleno o bloqueado y no se guardarán las partidas. Puedes seguir jugando.
common-new-release = Hay una versión nueva. No perderás tu partida.
common-update = Actualizar
common-solver-failed = El motor de análisis no se cargó o se detuvo: por ahora no hay pistas, probabilidades, «Sin adivinar» ni «Sin azar». El modo clásico sigue funcionando.
common-damaged-save = Una partida guardada está dañada y se ha apartado. Las demás están bien.
common-newer-save = Una partida guardada es de una versión más reciente y se ha apartado hasta que actualices.
common-best-stage = Récord: etapa { $stage }
common-best-all = Récord: las 12 etapas
common-best-turns = Récord: { $turns } turnos
common-part-of = { $part }/{ $whole }
common-sentences = { $first } { $second }
common-retry = Reintentar
common-loading = Cargando…
common-part-failed = Esta parte de la app no se cargó. Revisa tu conexión. Tus partidas están a salvo.
common-language-failed = Tu idioma no se cargó. Revisa tu conexión.
common-cannot-read = El almacenamiento del navegador no responde: por ahora no se pueden abrir ni guardar partidas. No se ha borrado nada y puedes seguir jugando.

settings-settings = Ajustes
settings-no-guessing = Sin adivinar
settings-flag-mode = Banderas

minesweeper-level = Nivel
minesweeper-eight-by-eight = 8×8
minesweeper-rules = Reglas
minesweeper-mines-left = Minas restantes
minesweeper-new-game = Nueva partida
minesweeper-retry = Repetir
minesweeper-hint = Pista
minesweeper-estimates = Esta posición es demasiado grande para un cálculo exacto: las probabilidades entre 0 % y 100 % son estimadas.
minesweeper-first-is-safe = Abre una casilla: la primera siempre es segura.
minesweeper-bring-back = Recuperar la última partida
minesweeper-press-to-resume = Pulsa aquí para seguir
minesweeper-elsewhere = Esta partida está abierta en otra pestaña.
minesweeper-play-here = Jugar aquí
minesweeper-opened =
    { $count ->
        [one] { $count } casilla abierta
       *[other] { $count } casillas abiertas
    }
minesweeper-nothing-opened = no se abrió nada
minesweeper-marked = { $face }, minas restantes: { $mines }
minesweeper-resumed = Partida reanudada
minesweeper-undone = Jugada deshecha. La partida sigue como práctica.
minesweeper-won-in = Ganaste en { $time }.
minesweeper-lost-after = Perdiste tras { $time }.
minesweeper-no-board-yet = Con tantas minas, aún no hay un tablero que se resuelva sin adivinar. ¿Qué hacemos?
minesweeper-no-graded-board = Con este tamaño y estas minas, no se encontró un tablero que exija esta lógica. ¿Qué hacemos?
minesweeper-any-logic = Cualquier lógica
minesweeper-ordinary-board = Tablero normal
minesweeper-referee-failed = El motor de análisis falló y la jugada no se hizo. Tu partida sigue ahí: inténtalo de nuevo.
minesweeper-how-to-play = Cómo jugar
minesweeper-tip-mouse = Abre todas las casillas sin mina. Cada número cuenta las minas que lo rodean. Clic: abrir. Clic derecho: bandera.
minesweeper-tip-touch = Cada número cuenta las minas vecinas. Toca para abrir; mantén para marcar.
minesweeper-game-waiting = Tenías esta partida en curso en este nivel. «Nueva partida» la reemplaza.
minesweeper-tip-flag-mode = Modo Banderas: toca para marcar; mantén para abrir. El primer toque siempre abre.
minesweeper-tip-flag-mode-mouse = Modo Banderas: el clic marca. Desactívalo para abrir casillas. El primer clic siempre abre.
minesweeper-will-be-practice = Con ayuda o al compartir, será de práctica.
minesweeper-flawless-rule = Al primer intento y sin ayuda, es impecable.
minesweeper-not-for-streak = No suma racha
minesweeper-another-try = Otro intento
minesweeper-other-rules = Otras reglas
minesweeper-game-gone = Esa partida ya no está en este dispositivo.
minesweeper-not-read = No se pudo leer tu partida guardada, así que no se muestra. No se ha borrado nada.
minesweeper-queue-dropped = Tampoco se abrieron las casillas que pulsaste después.
minesweeper-sounds = Sonidos
minesweeper-menu = Menú
minesweeper-new-medium-game = Nueva partida: Medio

help-aim = Objetivo
help-aim-text = Abre todas las casillas sin mina. Cada número cuenta las minas de las ocho casillas que lo rodean. La primera que abres siempre es segura, y las banderas solo te ayudan a recordar.
help-mouse = Ratón
help-mouse-text = El botón izquierdo abre y el derecho pone bandera. Cuando un número tenga todas sus banderas, haz un chord para abrir sus otras vecinas: púlsalo con el botón izquierdo, el central o los dos a la vez. Ctrl y la rueda hacen zoom.
help-touch = Pantalla táctil
help-touch-text = Toca para abrir y mantén pulsado para poner bandera, o al revés en el modo Banderas. Toca un número para hacer un chord. Arrastra para moverte y pellizca para hacer zoom.
help-stuck = ¿No avanzas?
help-stuck-text = Con «Sin adivinar», basta la lógica para despejar el tablero. «Pista» y «Probabilidades» ayudan, pero la partida pasa a ser de práctica y no cuenta para récords.
help-keyboard = Teclado
help-move = Moverse
help-jump = Saltar lejos
help-open = Abrir, o chord en un número
help-mark = Bandera o interrogación
help-read-around = Leer las vecinas
help-zoom = Zoom
help-this-list = Esta lista de teclas

fault-bad-level = El nivel «{ $text }» no existe: puede ser easy, medium, hard o custom.
fault-bad-mode = El modo «{ $text }» no existe: puede ser classic o no-guess.
fault-bad-grade = El grado «{ $text }» no existe: puede ser 1, 2, 3 o 4.
fault-bad-luck = El valor «{ $text }» de luck no existe: puede ser on, o bien off para «Sin azar».
fault-bad-first = El valor «{ $text }» de first no existe: puede ser opening o safe.
fault-grade-of-classic = Solo los tableros sin adivinar tienen grado; este es clásico y no lo tiene.
fault-safe-first-of-no-guess = El primer clic «Solo seguro» es para tableros clásicos; este es sin adivinar y empieza con una apertura.
fault-bad-custom = Ese nivel libre es imposible.
fault-bad-width = El ancho debe ser un número entero de { $least } a { $most }.
fault-bad-height = El alto debe ser un número entero de { $least } a { $most }.
fault-bad-mines = Las minas deben ser un número entero de 1 a { $most }.
fault-bad-date = El tablero diario necesita una fecha real, como { $today }, y «{ $text }» no lo es.
fault-future-daily = El tablero diario del { $date } aún no se puede jugar. Hoy es { $today }.
fault-bad-game = «{ $text }» no es el identificador de una partida.
fault-unknown-link = No se reconocen los enlaces de tipo «{ $text }». Puede estar dañado o ser de una versión más reciente.
fault-link-shape = No se puede abrir este enlace de tablero: su formato no es ANCHOxALTO.COLUMNA.FILA.MINAS.
fault-link-side = No se puede abrir este enlace de tablero: el ancho y el alto deben ser de { $least } a { $most }.
fault-link-short = No se puede abrir este enlace de tablero: es demasiado corto. Su distribución mide { $found } y su tamaño requiere { $needed }.
fault-link-long = No se puede abrir este enlace de tablero: es demasiado largo. Su distribución mide { $found } y su tamaño requiere { $needed }.
fault-link-character = No se puede abrir este enlace de tablero: su distribución tiene un carácter que no es base64url.
fault-link-padding = No se puede abrir este enlace de tablero: su distribución tiene bits de relleno activos tras la última casilla.
fault-link-no-mines = No se puede abrir este enlace de tablero: no tiene minas.
fault-link-first-outside = No se puede abrir este enlace de tablero: su primer clic cae fuera del tablero.
fault-link-first-is-mine = No se puede abrir este enlace de tablero: su primer clic cae en una mina.
fault-bad-mines-of-any-size = Las minas deben ser un número entero de 1 a ancho × alto − 9.

custom-width = Ancho
custom-height = Alto
custom-mines = Minas
custom-density = Densidad: { $share }
custom-density-below = Densidad: menos de { $share }
custom-play = Jugar

daily-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
daily-show-result = Tu resultado: { $time }
daily-calendar = Calendario
daily-month-before = Mes anterior
daily-month-after = Mes siguiente
daily-day-solved = { $date }, resuelto
daily-day-flawless = { $date }, impecable
daily-no-streak = Empieza una racha
daily-flawless = Impecable
daily-made-up = Recuperado
daily-day-made-up = { $date }, recuperado
daily-day-tried = { $date }, aún sin resolver
daily-bronze = Medalla de bronce
daily-silver = Medalla de plata
daily-gold = Medalla de oro
daily-whole-month = Medalla de oro: ¡todos los días resueltos!
daily-next-in = El próximo, en { $hours } h { $minutes } min
daily-next-in-minutes = El próximo, en { $minutes } min
daily-play-today = Te espera el de hoy
daily-still-counts = Resuélvelo hoy, en cualquier intento, para la racha.
daily-make-up = Recuperar el { $date }
daily-make-up-rule = Un día recuperado cuenta para la medalla, pero no para la racha.
daily-to-bronze =
    { $count ->
        [one] { $count } día más para ganar bronce
       *[other] { $count } días más para ganar bronce
    }
daily-to-silver =
    { $count ->
        [one] { $count } día más para ganar plata
       *[other] { $count } días más para ganar plata
    }
daily-to-gold =
    { $count ->
        [one] { $count } día más para ganar oro
       *[other] { $count } días más para ganar oro
    }

wait-finding = Buscando un tablero sin adivinar…
wait-keep-trying = Seguir buscando
wait-fewer-mines = Menos minas ({ $mines })
wait-play-classic = Tablero clásico

result-new-best = Nuevo récord
result-beaten-by = { $seconds } s menos que tu récord anterior
result-behind = Tu récord: { $time } · N.º { $place } de { $games }
result-place = N.º { $place } de { $games } entre tus victorias con estas reglas
result-short-place = n.º { $place }
result-pick = Elegir métricas
result-play-again = Otra vez
result-undo = Deshacer
result-show-mines = Ver las minas
result-won = ¡Ganaste!
result-cleared = Despejaste el { $share }
result-try-again = Otro intento
result-play-medium = Jugar en Medio
result-play-hard = Jugar en Difícil
result-play-daily = Jugar el diario
result-estimate = A este ritmo: { $time }

share-shared = Compartido.
share-copied = Copiado al portapapeles.
share-no-clipboard = El navegador no permitió copiar.
share-copy-this = Copia esto para compartirlo: { $text }
share-link-saved = El enlace es demasiado largo para enviarlo y se guardó como archivo de texto. Se abre con «Importar», en el Historial.

options-general = General
options-language = Idioma
options-as-browser = Automático
options-theme = Tema
options-as-system = Sistema
options-light = Claro
options-dark = Oscuro
options-high-contrast = Contraste
options-classic-grey = Gris clásico
options-sound = Sonidos
options-tile-size = Tamaño de casilla
options-fit = Ajustado
options-pixels = { $count } px
options-long-press = Pulsación larga
options-milliseconds = { $count } ms
options-question-marks = Interrogaciones
options-left-chords = Chord con clic izquierdo en un número
options-act-on-release = Actuar al soltar el botón del ratón
options-dim-finished = Atenuar los números resueltos
options-hide-clock = Ocultar el reloj hasta el final
options-hide-mines = Al perder, mostrar solo la mina que explotó
options-flag-neighbours = El chord marca las vecinas si todas deben ser minas
options-eight-by-eight = Incluir 8 × 8 entre los niveles
options-plain-seconds = Mostrar los tiempos solo en segundos
options-tournament = Torneo
options-tournament-about = Reglas y controles de competición, con 8 × 8, tiempos en segundos y sin efectos.
options-keys-follow-pointer = Las teclas actúan en la casilla bajo el puntero
options-change-keys = Cambiar teclas
options-change-keys-about = Pulsa una tecla, o vacía el campo para no usar ninguna. Las flechas, Enter, Espacio y F2 funcionan siempre.
options-left = Izquierda
options-up = Arriba
options-right = Derecha
options-down = Abajo
options-reset-keys = Restablecer teclas
options-bad-key = Esa tecla no se puede usar. Elige de la A a la Z, del 1 al 9 o un signo que no sea + − = ?
options-key-taken = Esta tecla era de «{ $command }», que ahora no tiene ninguna.
options-unreadable = No se puede leer el ajuste «{ $setting }», así que se usa su valor predeterminado.
options-effects = Efectos y vibración

rules-kept-apart = Cada combinación de reglas tiene sus propios récords y su partida en curso.
rules-not-for-this-board = Se aplican a los niveles. Un tablero diario o compartido mantiene sus propias reglas.
rules-no-luck = Sin azar
rules-no-luck-about = Si tienes que adivinar, la casilla siempre es segura. Si adivinas sin necesidad, siempre pierdes.
rules-logic = Lógica
rules-logic-about = El paso más difícil que te exige un tablero sin adivinar. Al elegir uno, se activa «Sin adivinar».
rules-any-grade = Cualquiera
rules-one-number = 1: Un número
rules-two-numbers = 2: Dos números
rules-several-numbers = 3: Tres o más números
rules-mine-total = 4: Contar las minas
rules-first-open = Primer clic
rules-first-open-about = «Apertura» despeja una zona. «Solo seguro» puede mostrar un único número, como en los torneos, y desactiva «Sin adivinar».
rules-opening = Apertura
rules-safe = Solo seguro
rules-ways = Formas de jugar
rules-details = Detalles
rules-classic-about = Las minas caen al azar, así que a veces hay que adivinar.
rules-no-guessing-about = Todo tablero se puede resolver solo pensando.
rules-pure-skill = Pura destreza
rules-pure-skill-about = Nunca hace falta adivinar, y toda apuesta pierde.

luck-tip = Sin azar: adivina solo si no hay nada seguro.
luck-ask = ¿Hay alguna segura?
luck-some-safe = Sí, se puede deducir una casilla segura. Búscala antes de adivinar.
luck-none-safe = No se puede deducir ninguna casilla segura. Te salvarás con cualquiera que no sea mina con certeza.
luck-none-found = Esta posición es demasiado grande para un cálculo exacto y no se encontró ninguna casilla segura.
luck-judging = Evaluando tu jugada…
luck-too-large = La posición era demasiado grande para evaluarla: la jugada se perdonó si alguna distribución lo permitía.
luck-spared =
    { $count ->
        [one] Se perdonó { $count } apuesta forzada.
       *[other] Se perdonaron { $count } apuestas forzadas.
    }
luck-none-spared = No hubo que perdonar ninguna apuesta.
luck-not-played = La jugada no se hizo: la posición es demasiado grande para evaluarla y no se halló ninguna distribución que la perdone.

measure-time = Tiempo
measure-time-about = Desde el primer clic hasta la última jugada.
measure-estimated-time = Tiempo estimado
measure-estimated-time-about = Lo que habría durado, a ese ritmo, una partida no ganada: tiempo × 3BV ÷ 3BV resuelto.
measure-bbbv = 3BV
measure-bbbv-about = El trabajo que exige el tablero: el mínimo de clics para despejarlo sin banderas. Uno por cada apertura y uno por cada número que no toca ninguna.
measure-bbbv-solved = 3BV resuelto
measure-bbbv-solved-about = La parte del 3BV del tablero que se despejó. Al ganar se despeja todo.
measure-bbbv-per-second = 3BV/s
measure-bbbv-per-second-about = Velocidad: el 3BV resuelto por segundo. Permite comparar tableros fáciles y laboriosos.
measure-openings = Aperturas
measure-openings-about = Las zonas de casillas vacías; cada una se abre con un solo clic.
measure-islands = Islas
measure-islands-about = Los grupos de números que no tocan ninguna apertura.
measure-clicks = Clics
measure-clicks-about = Todos los clics para abrir, marcar o hacer chords, cambien algo o no.
measure-left = Clics izquierdos
measure-left-about = Intentos de abrir una casilla, cambien algo o no.
measure-right = Clics derechos
measure-right-about = Banderas e interrogaciones puestas o quitadas.
measure-chords = Chords
measure-chords-about = Intentos de abrir las vecinas de un número, cambien algo o no.
measure-effective = Clics útiles
measure-effective-about = Los que abren una casilla segura, la primera bandera en cada mina real y los chords que abren algo.
measure-efficiency = Eficiencia
measure-efficiency-about = También llamada IOE: 3BV resuelto ÷ clics. Con buenos chords puede superar el 100 %.
measure-correctness = Acierto
measure-correctness-about = La proporción de clics que fueron útiles.
measure-throughput = Rendimiento
measure-throughput-about = 3BV resuelto ÷ clics útiles: la eficiencia sin contar los clics inútiles.
measure-rqp = RQP
measure-rqp-about = Tiempo al cuadrado ÷ 3BV resuelto. Premia a la vez un tiempo corto y la velocidad. Cuanto menor, mejor.
measure-stnb = STNB
measure-stnb-about = Puntuación basada en el tiempo y el 3BV que pone 8 × 8, Medio y Difícil en una misma escala, según la fórmula de ms_toollib. Cuanto mayor, mejor. Los demás tableros no la tienen.
measure-zini = ZiNi
measure-zini-about = Estimación del mínimo de clics para despejar el tablero con banderas y chords, sabiendo dónde están las minas.
measure-human-zini = ZiNi humano
measure-human-zini-about = Como ZiNi, pero parte de las aperturas y avanza solo desde casillas abiertas, como haría una persona.
measure-path = Recorrido
measure-path-about = La distancia que recorrió el ratón sobre el tablero, en píxeles (16 por casilla).
measure-pluck = Supervivencia
measure-pluck-about = La proporción de jugadores que sobreviviría a las mismas apuestas. Con 100 % no hubo riesgo. Otros programas dan su logaritmo negativo, llamado pluck.
measure-under = menos de { $value }

hub-title = ¿A qué jugamos?
hub-promise = Sin cuenta ni anuncios. Tus partidas se quedan en tu dispositivo.
hub-minesweeper = Lee los números, marca las minas y despeja el campo. Si quieres, sin adivinar.
hub-cards = Recuerda los animales y forma parejas: contra el reloj, con calma o en compañía.
hub-play = Jugar

board-minefield = Campo de minas
board-closed = cerrada
board-flag = bandera
board-question-mark = interrogación
board-empty = vacía
board-mine = mina
board-exploded = mina detonada
board-wrong-flag = bandera incorrecta
board-not-reached = { $tile }, no alcanzada
board-with-chance = { $tile }, { $chance } de ser mina
board-while-paused = { $tile }, en pausa
board-highlighted = { $tile }, resaltada
board-proved-safe = { $tile }, se deduce que es segura
board-proved-mine = { $tile }, se deduce que es mina
board-overview = Minimapa
board-zoom-in = Acercar
board-zoom-out = Alejar
board-whole-board = Todo el tablero
board-next-unfinished = Siguiente número sin resolver
board-place = fila { $row }, columna { $column }
board-above = Arriba: { $tile }.
board-above-right = Arriba a la derecha: { $tile }.
board-right = Derecha: { $tile }.
board-below-right = Abajo a la derecha: { $tile }.
board-below = Abajo: { $tile }.
board-below-left = Abajo a la izquierda: { $tile }.
board-left = Izquierda: { $tile }.
board-above-left = Arriba a la izquierda: { $tile }.
board-here = { $place }: { $tile }.
board-unsure = { $tile }, dudosa

coach-pattern-full = Número completo
coach-pattern-tight = Número justo
coach-pattern-one-one = 1-1
coach-pattern-one-two = 1-2
coach-pattern-one-two-one = 1-2-1
coach-pattern-one-two-two-one = 1-2-2-1
coach-pattern-reduction = Reducción
coach-pattern-hole = Hueco
coach-pattern-triangle = Triángulo
coach-pattern-one-three-one-corner = Esquina 1-3-1
coach-pattern-two-two-two-corner = Esquina 2-2-2
coach-pattern-chain = Cadena
coach-pattern-counting = Conteo

coach-explanation = Explicación
coach-step-back = Paso anterior
coach-step-on = Paso siguiente
coach-look = Mira aquí. Cerca hay una casilla segura: ¿la ves?
coach-look-at-total = Mira cuántas minas quedan. ¿Ves una casilla segura?
coach-wrong-flag = Bajo esta bandera no hay ninguna mina. ¿Ves por qué?
coach-guess = No hay nada seguro: toca apostar. Prueba esta casilla, con un { $chance } de riesgo.
coach-rough-guess = En un tablero tan grande no apareció nada seguro. Prueba esta: cerca del { $chance } de riesgo.
coach-needless-guess = No hacía falta apostar: había otra casilla segura. Aquí el riesgo era del { $chance }.
coach-sealed-guess = Mala suerte. Aquí había que apostar tarde o temprano, con un { $chance } de riesgo.
coach-forced-guess = Mala suerte. No había nada seguro y tocaba apostar, con un { $chance } de riesgo.
coach-rough-forced-guess = Parece que tocaba apostar. El riesgo rondaba el { $chance }.
coach-missed = Había que abrir la casilla señalada.
coach-find-safe-move = Busca la jugada segura
coach-offer = ¿Tu primer Buscaminas?
coach-offer-take = Aprende en un minuto
coach-offer-decline = No, gracias

coach-beside-empty = Una casilla vacía no tiene minas alrededor.
coach-full =
    { $count ->
        [one] Este { $number } ya toca su mina.
       *[other] Este { $number } ya toca sus { $count } minas.
    }
coach-tight =
    { $count ->
        [one] Este { $number } solo toca una casilla cerrada.
       *[other] Este { $number } solo toca { $count } casillas cerradas.
    }
coach-tight-more =
    { $count ->
        [one] A este { $number } le falta una mina y solo le queda una casilla.
       *[other] A este { $number } le faltan { $count } minas y solo le quedan { $count } casillas.
    }
coach-suppose-mine = Probemos algo. ¿Y si aquí hubiera una mina?
coach-suppose-safe = Probemos algo. ¿Y si esta casilla fuera segura?
coach-suppose-also = Demos un paso más. ¿Y si aquí hubiera una mina?
coach-too-many = Pero ahora este { $number } toca demasiadas minas. ¡No puede ser!
coach-refuted-mine = Con una mina aquí no salen las cuentas.
coach-refuted-safe = Sin una mina aquí no salen las cuentas.
coach-summary-safe = Sería largo de mostrar. Pongas como pongas las minas, esta casilla es segura.
coach-summary-mine = Sería largo de mostrar. Pongas como pongas las minas, una cae aquí.
coach-known-mines =
    { $count ->
        [one] Los números ya delatan esta mina.
       *[other] Los números ya delatan estas { $count } minas.
    }
coach-mines-in-all =
    { $count ->
        [one] Contemos. En todo el tablero hay una sola mina.
       *[other] Contemos. En todo el tablero hay { $count } minas.
    }
coach-group-exactly =
    { $count ->
        [one] En estas casillas hay justo una mina; si no, sus números no cuadran.
       *[other] En estas casillas hay justo { $count } minas; si no, sus números no cuadran.
    }
coach-group-at-least =
    { $count ->
        [one] En estas casillas hay al menos una mina; si no, sus números no cuadran.
       *[other] En estas casillas hay al menos { $count } minas; si no, sus números no cuadran.
    }
coach-group-at-most =
    { $count ->
        [one] En estas casillas hay como mucho una mina; si no, sus números no cuadran.
       *[other] En estas casillas hay como mucho { $count } minas; si no, sus números no cuadran.
    }
coach-none-left = No queda ninguna mina para el resto.
coach-all-taken =
    { $count ->
        [one] Entre todas, estas casillas se llevan la única mina que queda.
       *[other] Entre todas, estas casillas se llevan las { $count } minas que quedan.
    }
coach-over-the-total = Pero el tablero entero no tiene tantas minas. ¡No puede ser!
coach-too-few-left = Pero estas casillas piden al menos { $taken }, y tenemos { $left }. ¡No puede ser!
coach-too-many-left = Pero tenemos { $left } por colocar y solo hay sitio para { $room }. ¡No puede ser!

coach-number-at = { $number } en { $place }
coach-spoken-number = Un { $number } en { $place }.
coach-spoken-mine = Una mina en { $place }.
coach-spoken-safe = Casilla segura en { $place }.
coach-spoken-tile = Casilla señalada en { $place }.
coach-beyond-edge = Alguna queda tras el borde cortado.
coach-rough-missed = Había otra casilla segura. Aquí el riesgo rondaba el { $chance }.
coach-shown-mine = Los números delataban una mina aquí. ¿Quieres ver cómo?
coach-flag-opened-mine = Una bandera estaba mal puesta, y por eso ese número abrió una mina.
coach-risky-guess = Tocaba apostar, pero tu riesgo era del { $chance }. En la casilla señalada, solo del { $safer }.
coach-so-safe-tile = Así que esta casilla es segura.
coach-so-safe-tiles = Así que estas casillas son seguras.
coach-so-mine = Así que aquí hay una mina.
coach-so-mines = Así que estas son minas.
coach-then-safe-tile = Entonces esta casilla sería segura.
coach-then-safe-tiles = Entonces estas casillas serían seguras.
coach-then-mine = Entonces aquí habría una mina.
coach-then-mines = Entonces estas serían minas.
coach-needs =
    { $count ->
        [one] Este { $number } necesita una mina, y tiene que estar en una de estas casillas.
       *[other] Este { $number } necesita { $count } minas, y tienen que estar entre estas casillas.
    }
coach-needs-more =
    { $count ->
        [one] A este { $number } aún le falta una mina, y tiene que estar en una de estas casillas.
       *[other] A este { $number } aún le faltan { $count } minas, y tienen que estar entre estas casillas.
    }
coach-allows =
    { $count ->
        [one] Estas casillas también tocan este { $number }, así que solo cabe una mina en ellas.
       *[other] Estas casillas también tocan este { $number }, así que solo caben { $count } minas en ellas.
    }
coach-allows-more =
    { $count ->
        [one] Este { $number } solo admite una mina más, así que aquí solo cabe una.
       *[other] Este { $number } solo admite { $count } minas más, así que aquí solo caben { $count }.
    }
coach-short =
    { $count ->
        [one] Este { $number } necesita una mina más en otro sitio.
       *[other] Este { $number } necesita { $count } minas más en otro sitio.
    }
coach-counts-too =
    { $count ->
        [one] Este { $number } también toca todas esas casillas, así que esa mina también le cuenta.
       *[other] Este { $number } también toca todas esas casillas, así que esas { $count } minas también le cuentan.
    }
coach-rest-shared =
    { $count ->
        [one] El { $first } tiene su otra mina en estas casillas, que también toca el { $second }.
       *[other] El { $first } tiene sus otras { $count } minas en estas casillas, que también toca el { $second }.
    }
coach-gives-all = El { $first } le da a este { $second } todas las minas que necesita.
coach-not-side-by-side = No pueden estar juntas, porque uno de estos 1 tocaría las dos.
coach-at-the-ends = Así que las minas están en los extremos, una junto a cada 1.
coach-middle-safe = El 2 ya tiene sus dos minas, así que la del medio es segura.
coach-rest-safe = Y el resto junto a los 1, también.
coach-other-side = Con este 2 y este 1 pasa lo mismo desde el otro lado.
coach-ones-full = Cada 1 ya tiene su mina.
coach-no-room = Pero ahora a este { $number } no le caben todas sus minas. ¡No puede ser!
coach-mines-to-find =
    { $count ->
        [one] Contemos. De las { $total } minas, solo falta una por encontrar.
       *[other] Contemos. De las { $total } minas, faltan { $count } por encontrar.
    }
coach-all-found = Contemos. Estas ya son todas las minas del tablero.
coach-reduced =
    { $count ->
        [one] Resta las minas que este { $number } ya toca: solo le falta una.
       *[other] Resta las minas que este { $number } ya toca: solo le faltan { $count }.
    }
coach-drawn-mines = Las minas dibujadas están confirmadas.

learn-bad-address = La dirección tiene un valor de «{ $name }» que no existe.
learn-puzzles = Retos
learn-puzzles-of = Retos: { $pattern }
learn-rated = A tu nivel
learn-about-rated = Encuentra una casilla segura. Los retos se adaptan a tu rating.
learn-rating = Rating { $points }
learn-run = En serie
learn-about-run = Cada reto es más difícil que el anterior, hasta que falles uno.
learn-best-run = Récord: { $solved }
learn-solved = Resueltos: { $solved }
learn-run-over = Fin de la serie: { $solved } (récord: { $best })
learn-new-run = Otra serie
learn-mistakes = Tus errores
learn-about-mistakes = Los errores de tus partidas vuelven hasta que los superes.
learn-due = Pendientes: { $count }
learn-none-due = No hay nada pendiente. Cuando falles en una partida, ese momento volverá aquí como un reto.
learn-no-storage = Ahora no se pueden leer tus partidas porque el almacenamiento del navegador no responde.
learn-missed-patterns = Patrones que se te escapan
learn-your-losses = Tus derrotas
learn-too-few-games = Cuando termines 20 partidas, aquí verás si pierdes menos que antes.
learn-losing-less = Pierdes menos que antes.
learn-losing-as-much = Pierdes tanto como antes.
learn-losing-more = Pierdes más que antes.
learn-losses-latest = De tus últimas { $games } partidas perdiste { $lost }, y en { $avoidable } de ellas había una jugada segura.
learn-losses-earlier = De las { $games } anteriores perdiste { $lost }, y en { $avoidable } de ellas había una jugada segura.
learn-how-rated = ¿Cómo se calcula la dificultad de un reto?
learn-how-rated-text = Es una estimación; no se midió con personas. Cada patrón tiene una base, desde 500 para un número completo hasta 1700 para una cadena. Sube si la explicación es más larga y baja si hay más casillas seguras. Tu rating se calcula con Glicko-2 frente a esas estimaciones y se queda en este dispositivo.

learn-back = Viaje y retos
learn-show-me = Muéstrame
learn-next = Seguir
learn-next-puzzle = Otro reto
learn-back-to-play = Volver al juego
learn-goal-safe-tile = Abre una casilla segura.
learn-goal-puzzle = Abre una casilla que sepas que es segura. Acertar por suerte no cuenta.
learn-goal-retry = Así estabas justo antes de perder. Abre una casilla que sepas que es segura.
learn-slip-mistake = En una partida cometiste un error aquí. El tablero está girado o reflejado.
learn-slip-guess = En una partida adivinaste aquí sin necesidad. El tablero está girado o reflejado.
learn-slip-hesitation = En una partida pensaste mucho aquí. El tablero está girado o reflejado.
learn-right-safe = ¡Bien! Esa casilla es segura, sin duda.
learn-wrong-mine = Esa no: es una mina, sin duda.
learn-wrong-risky = Eso sería adivinar, con un { $chance } de riesgo de mina. Hay otra casilla que sí es segura.
learn-no-replay = Las jugadas de esa partida no están en este dispositivo.
learn-not-lost = Esa partida no se perdió.
learn-was-forced = No había jugada segura: perdiste por mala suerte.
learn-no-solver = El motor de análisis no está disponible y no se puede evaluar esta posición.

learn-progress-unread = Ahora no se pueden leer tu viaje ni tu rating, porque el almacenamiento del navegador no responde.
learn-progress-damaged = El registro de tu viaje y tu rating está dañado, así que empieza de cero. Importa una copia de seguridad para recuperarlo.
learn-progress-newer = Tu viaje y tu rating se guardaron con una versión más nueva. Actualiza para verlos.
learn-rating-up = Rating { $points } (+{ $change })
learn-rating-down = Rating { $points } (−{ $change })

today-no-best = Aún sin récord
today-best-time = Récord: { $time } en { $level }
today-paw-print = Una huella
today-continue = Continuar
today-due =
    { $count ->
        [one] { $count } reto pendiente
       *[other] { $count } retos pendientes
    }
today-from-your-games = De tus propias partidas
today-puzzles = Retos a tu nivel
today-rating = Rating { $points }
today-daily = Hoy
today-daily-board = Tablero diario
today-daily-deal = Cartas diarias
today-solved = Resuelto
today-to-play = Jugar
today-screenshot = Leer una captura
today-screenshot-detail = ¿No avanzas en un buscaminas? Mira la casilla segura y el porqué.
today-try-again = Otro intento
today-mistakes = Aprende de tus errores

analyse-width = Ancho
analyse-height = Alto
analyse-mines = Minas
analyse-unknown = sin dato
analyse-how = Elige una casilla de la paleta y pulsa en el tablero, o escribe cifras en él. Cada casilla cerrada muestra su riesgo de mina en porcentaje.
analyse-brush = Pintar con
analyse-explain = Explicar casilla
analyse-undo = Deshacer
analyse-redo = Rehacer
analyse-paste-or-open = Pegar o abrir una posición
analyse-play = Jugar así
analyse-certain = Casillas seguras: { $safe }. Minas deducidas: { $mines }.
analyse-guess = No hay casillas seguras. La enmarcada es la mejor apuesta, con un { $chance } de riesgo de mina.
analyse-estimates = Esta posición es demasiado grande para un cálculo exacto: algunas probabilidades son estimadas.
analyse-numbers-clash = Imposible: ninguna distribución de minas cuadra con todos los números enmarcados.
analyse-total-clashes = Imposible con un total de minas de { $mines }: estos números admiten de { $fewest } a { $most }.
analyse-no-layout = No se pudieron colocar minas en esta posición. Necesita una mina y una casilla segura.
analyse-no-game = Para jugar hace falta un tablero de al menos 5 × 5, una casilla abierta y otra segura por abrir.
analyse-rows = Escribe o pega una fila por línea: de 0 a 8 para una casilla abierta, H o # para una cerrada y F para una bandera. Una primera línea como 5x3x2 indica el ancho, el alto y las minas.
analyse-use-text = Usar este texto
analyse-open-file = Abrir archivo .mine
analyse-unreadable = El navegador no pudo leer ese archivo.
analyse-bad-link = No se puede leer la posición de este enlace.
analyse-bad-empty = No tiene ninguna fila de casillas, como 12#F.
analyse-bad-length = Ocupa más de 1 MB, y ninguna posición llega a tanto.
analyse-bad-form = Debe indicar el tamaño, el total de minas y las casillas, separados por puntos.
analyse-bad-size = Cada lado es un número entero de 1 a 500.
analyse-bad-mines = Tiene más minas que casillas.
analyse-bad-total = De 0 a { $most }, o vacío si no lo sabes.
analyse-bad-letter = «{ $letter }» no es una casilla. Usa de 0 a 8, H o #, y F.
analyse-bad-row = La longitud de la línea { $line } no coincide con el ancho del tablero, que es { $width }.
analyse-bad-tiles = El número de casillas es { $found } y su tamaño requiere { $wanted }.
analyse-mines-left = Minas restantes
analyse-bad-left = De { $fewest } a { $most }, o vacío si no lo sabes.
analyse-levels = Empezar con un tablero vacío
analyse-cut-edges = Bordes cortados
analyse-cut-top = Borde superior cortado
analyse-cut-right = Borde derecho cortado
analyse-cut-bottom = Borde inferior cortado
analyse-cut-left = Borde izquierdo cortado
analyse-piece = El tablero sigue tras un borde discontinuo, así que no se usa el total de minas.
analyse-whole = Es todo el tablero
analyse-show = Ver
analyse-uncertain = Esta casilla no se puede deducir: su riesgo de mina es del { $chance }.
analyse-already-open = Esta casilla ya está abierta. Pulsa una cerrada.
analyse-last-position = Tu última posición
analyse-bad-binary = Ese archivo no es texto.
analyse-bad-cut = Tras las casillas solo pueden ir los bordes cortados, como en &cut=top,left.
analyse-bad-words = La línea { $line } tiene palabras entre dos filas. Pega un solo tablero.
analyse-ask-sign = ¿Qué significa aquí «{ $sign }»?
analyse-ask-blank = ¿Qué significan aquí los espacios?
analyse-ask-heading = ¿La línea { $line } es el tamaño del tablero o su primera fila?
analyse-is-empty = Casillas vacías
analyse-is-closed = Casillas cerradas
analyse-is-nothing = Solo separan
analyse-is-size = El tamaño
analyse-is-row = Una fila
analyse-screenshot = Captura
analyse-invitation = ¿No avanzas? Pega o arrastra una captura de cualquier buscaminas. No sale de este dispositivo.
analyse-reading = Leyendo la imagen…
analyse-not-a-picture = Ese archivo no es una imagen. Usa PNG, JPEG, WebP o GIF.
analyse-picture-too-large = Esa imagen supera los 50 megapíxeles. Recórtala al tablero.
analyse-picture-damaged = El navegador no pudo abrir esa imagen. Puede estar dañada.
analyse-reader-not-loaded = El lector de imágenes no se cargó. Revisa la conexión y vuelve a intentarlo.
analyse-reader-failed = El lector falló con esa imagen.
analyse-no-board = No se encontró ningún tablero en esta imagen.
analyse-no-board-in-frame = No se encontró ningún tablero en ese marco.
analyse-frame-board = Encuadrar
analyse-frame-how = Arrastra desde una esquina de las casillas hasta la opuesta.
analyse-frame-left = Izquierda
analyse-frame-top = Arriba
analyse-frame-right = Derecha
analyse-frame-bottom = Abajo
analyse-read-frame = Leer este marco
analyse-check = Revisa las casillas con «?» ({ $count }): si alguna se leyó mal, el análisis puede fallar.
analyse-check-picture = Compara la lectura con la imagen.
analyse-how-to-mend = Pulsa una casilla para ver por qué. Para corregirla, elige antes la correcta en la paleta. Las iguales cambian con ella.
analyse-all-right = Están bien
analyse-only-this = Solo esta casilla
analyse-use-total =
    { $mines ->
        [one] Tablero entero, { $mines } mina
       *[other] Tablero entero, { $mines } minas
    }
analyse-picture = Imagen
analyse-copy-picture = Copiar imagen
analyse-picture-copied = Se copiaron la imagen y su enlace.
analyse-total-may-help = Con el total de minas puede aparecer una casilla segura.

cards-title = Juego de memoria
cards-board = Cartas
cards-mode = Modo
cards-stages = Etapas
cards-relaxed = Sin prisa
cards-two-players = Para dos
cards-bad-mode = El modo «{ $text }» no existe, así que se abrió Etapas. Los otros son «relaxed», «two-players», «computer», «daily» y «little».
cards-invitation =
    { $pairs ->
        [one] Encuentra { $pairs } pareja
       *[other] Encuentra las { $pairs } parejas
    }
cards-stages-rules = Verás todas las cartas dos segundos. Luego, ¡gánale al reloj!
cards-relaxed-rules = Gira las cartas de dos en dos, sin límite de tiempo. ¿Igualarás el ideal, los turnos que usaría una memoria perfecta?
cards-two-players-rules = Por turnos en este dispositivo, sin límite de tiempo. Si aciertas, repites. Gana quien junte más parejas.
cards-start = Jugar
cards-new-game = Nueva partida
cards-loading = Llamando a los animales…
cards-no-pictures = Los dibujos de los animales no se cargaron. Revisa tu conexión e inténtalo de nuevo.
cards-stage = Etapa { $stage }
cards-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
cards-player = Jugador { $player }
cards-seconds-left = Segundos restantes
cards-ten-seconds = Quedan 10 segundos
cards-face-down = boca abajo
cards-card = { $face }, fila { $row }, columna { $column }
cards-matched = { $animal }, pareja encontrada
cards-remember = ¡Recuerda las cartas!
cards-turn-two = Gira dos cartas iguales.
cards-pair = { $animal }: ¡pareja! { $found } de { $pairs }.
cards-mismatch = { $animal }: no son iguales.
cards-stage-cleared = ¡Etapa { $stage } superada!
cards-time-up =
    Se acabó el tiempo.
    Llegaste a la etapa { $stage }.
cards-all-cleared =
    ¡Ganaste!
    Etapa 12 superada.
cards-cleared =
    { $turns ->
        [one] Todas las parejas en { $turns } turno.
       *[other] Todas las parejas en { $turns } turnos.
    }
cards-winner = Gana { $player }, { $won } a { $lost }.
cards-draw =
    { $pairs ->
        [one] Empate a { $pairs } pareja.
       *[other] Empate a { $pairs } parejas.
    }
cards-warming-up = Solo estás calentando. Intenta recordar dos o tres parejas al principio.
cards-good-start = Buen comienzo. Los animales ya te van conociendo.
cards-sharp = ¡Buen ojo y dedos rápidos!
cards-elephant = ¡Tienes memoria de elefante!
cards-well-played = Bien jugado. ¿Otra ronda?
cards-to-play = Turno de { $player }.
cards-new-best-all = ¡Nuevo récord: las 12 etapas!
cards-new-best-stage = ¡Nuevo récord: etapa { $stage }!
cards-new-best-turns =
    { $turns ->
        [one] ¡Nuevo récord: { $turns } turno!
       *[other] ¡Nuevo récord: { $turns } turnos!
    }
cards-computer = Robot
cards-forgetful = Floja
cards-fair = Normal
cards-sharp-memory = Buena
cards-perfect = Total
cards-size =
    { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    }
cards-found =
    { $pairs ->
        [one] { $found } de { $pairs } pareja
       *[other] { $found } de { $pairs } parejas
    }
cards-game = Cartas: { $mode }
cards-game-with = Cartas: { $mode }, { $detail }
cards-computer-strength = Robot (memoria: { $strength })
cards-turns-and-par =
    { $turns ->
        [one] { $turns } turno, ideal: { $par }
       *[other] { $turns } turnos, ideal: { $par }
    }
cards-every-stage = Las 12 etapas
cards-scores = { $first } ({ $ours }) – { $second } ({ $theirs })
cards-scores-with-head-start = { $first } ({ $ours }) – { $second } ({ $theirs }), con ventaja
cards-bad-size = Un tablero no puede tener «{ $text }» parejas, así que este tiene 12. Los tamaños son 3, 6, 8, 12, 18 y 24.
cards-fixed-size = Las etapas y las cartas diarias siempre tienen 12 parejas.
cards-bad-date = Las cartas diarias necesitan una fecha real, como { $today }, y «{ $text }» no lo es. Estas son las de hoy.
cards-future-daily = Las cartas del { $date } aún no se pueden jugar. Estas son las de hoy.
cards-computer-rules = El robot solo conoce las cartas que ha visto. Si aciertas, repites.
cards-daily-rules = Las mismas 12 parejas para todos, sin límite de tiempo. Juega cada día para alargar tu racha.
cards-daily-invitation = Cartas del { $date }
cards-small-game = Minipartida
cards-sizes = Tamaño
cards-change-size = Cambiar tamaño
cards-strength = Memoria del rival
cards-elsewhere = Esta partida está abierta en otra pestaña. Pulsa «Seguir» para traerla aquí.
cards-ended-elsewhere = Esa partida de cartas terminó en otra pestaña.
cards-speech = Oír los nombres
cards-voice-language = es
cards-matched-by = { $animal }, pareja encontrada por { $player }
cards-not-found = { $animal }, sin encontrar
cards-computer-turns = El robot gira la carta de la fila { $row }, columna { $column }.
cards-seat = Jugador: { $player }. Puntos: { $score }. Ventaja: { $head }. Rondas ganadas: { $won }.
cards-players = Jugadores
cards-name = Nombre
cards-colour = Color
cards-animal = Animal
cards-red = Rojo
cards-orange = Naranja
cards-green = Verde
cards-blue = Azul
cards-purple = Morado
cards-pink = Rosa
cards-head-start = Ventaja
cards-fewer-pairs = Una pareja menos
cards-more-pairs = Una pareja más
cards-from-next-round = Los cambios de ventaja o de rival valen desde la próxima ronda.
cards-done = Listo
cards-tally = Rondas ganadas: { $first } a { $second }.
cards-reset-tally = Reiniciar
cards-even-up = Equilibrar
cards-next-head-start =
    { $pairs ->
        [one] { $name } empezará con { $pairs } pareja.
       *[other] { $name } empezará con { $pairs } parejas.
    }
cards-stars =
    { $stars ->
        [one] { $stars } estrella de 3
       *[other] { $stars } estrellas de 3
    }
cards-par = El ideal es { $par }.
cards-no-slips = ¡No olvidaste nada!
cards-look-back = Repasar
cards-slip = Turno { $turn }: ya habías visto la otra carta de { $animal }.
cards-slip-place = Estaba en la fila { $row }, columna { $column }.
cards-slip-number = { $number } de { $total }
cards-earlier = Turno anterior
cards-later = Turno siguiente
cards-first-try = Primer intento: { $score }.
cards-undo-reset = Deshacer
cards-tally-unread = No se pudieron leer las rondas ganadas.
cards-daily-found = { $date } · { $found }
cards-several = { $count } × { $animal }
cards-slip-partner = Turno { $turn }: ya habías visto la pareja de «{ $face }».
cards-second-back = boca abajo, segunda mitad
cards-turned = { $face }

animal-bee = abeja
animal-butterfly = mariposa
animal-cat = gato
animal-chicken = gallina
animal-cow = vaca
animal-crab = cangrejo
animal-crocodile = cocodrilo
animal-dog = perro
animal-duck = pato
animal-elephant = elefante
animal-fish = pez
animal-frog = rana
animal-giraffe = jirafa
animal-ladybird = mariquita
animal-lion = león
animal-monkey = mono
animal-octopus = pulpo
animal-owl = búho
animal-panda = panda
animal-penguin = pingüino
animal-pig = cerdo
animal-rabbit = conejo
animal-sheep = oveja
animal-snail = caracol
animal-snake = serpiente
animal-turtle = tortuga
animal-whale = ballena

history-no-games = Aún no hay partidas
history-no-games-why = Cada partida que terminas se guarda aquí con su repetición. También puedes soltar en esta página repeticiones de otros programas, incluso una carpeta entera o un zip.
history-play = Jugar al Buscaminas
history-statistics = Estadísticas
history-category = Nivel y modo
history-only-practice = Las partidas de práctica no cuentan. Termina un tablero nuevo sin ayuda para estrenar tus estadísticas.
history-games = Partidas
history-wins = Victorias
history-win-rate = % ganadas
history-streak = Racha
history-longest-streak = Mejor racha
history-best = Récord
history-best-games = Mejores partidas
history-progress = Progreso
history-chart = De { $first } el { $first-date } a { $last } el { $last-date }
history-daily-streak =
    { $days ->
        [one] Racha diaria: { $days } día
       *[other] Racha diaria: { $days } días
    }
history-no-guess = Sin adivinar
history-board =
    { $mines ->
        [one] { $width } × { $height }, { $mines } mina
       *[other] { $width } × { $height }, { $mines } minas
    }
history-imported = Importada
history-all-games = Todas las partidas
history-too-wide-for-mbf = Este tablero no cabe en MBF, que admite hasta 255 casillas por lado. «Compartir tablero» lo guarda entero.
history-no-such-game = Esta partida no está en el historial de este navegador.
history-game-damaged = El registro de esta partida está dañado. Se ha apartado, no borrado.
history-game-newer = Esta partida se guardó con una versión más reciente de Flip & Flag. Actualiza para abrirla.
history-some-damaged =
    { $count ->
        [one] Se ha apartado { $count } registro dañado. No se ha borrado nada y las copias de seguridad lo incluyen.
       *[other] Se han apartado { $count } registros dañados. No se ha borrado nada y las copias de seguridad los incluyen.
    }
history-some-newer =
    { $count ->
        [one] Se ha apartado { $count } registro de una versión más reciente hasta que actualices.
       *[other] Se han apartado { $count } registros de una versión más reciente hasta que actualices.
    }
history-delete = Borrar
history-delete-all = Borrar todo
history-delete-one-title = ¿Borrar esta partida?
history-delete-all-title = ¿Borrar todo el historial?
history-delete-why =
    { $count ->
        [one] Se borrará { $count } partida de tu historial y tus estadísticas. No se puede deshacer. Se conservan las partidas en curso y los ajustes.
       *[other] Se borrarán { $count } partidas de tu historial y tus estadísticas. No se puede deshacer. Se conservan las partidas en curso y los ajustes.
    }
history-deleting = Borrando…
history-deleted =
    { $count ->
        [one] Se borró { $count } partida.
       *[other] Se borraron { $count } partidas.
    }
history-not-deleted = El almacenamiento del navegador está bloqueado y no se borró nada.
history-your-data = Tus datos
history-data-why = Todo se queda en este navegador. Con una copia de seguridad puedes llevar a otro tu historial, tus partidas en curso y tus ajustes.
history-export-backup = Exportar copia
history-export-csv = Exportar CSV
history-exporting = Preparando la copia…
history-exported = Se guardó como { $file }.
history-too-much = La copia superaría el límite de 1 GiB. Borra antes algunas partidas muy grandes.
history-not-exported = El navegador no pudo leer todo su almacenamiento y no se hizo la copia.
history-may-be-cleared = El navegador puede borrar estos datos si le falta espacio.
history-keep = Pedirle que los conserve
history-kept = El navegador aceptó conservar estos datos.
history-not-kept = El navegador no aceptó, así que lo seguro es hacer una copia. Haz una también antes de instalar la app: en iPhone o iPad, la app instalada empieza vacía.
history-import = Importar
history-drop-here = Suelta repeticiones, una carpeta, un zip, un tablero o una copia de seguridad
history-importing = Importando…
history-merged =
    { $games ->
        [one] Copia importada: { $games } partida añadida al historial y { $saves } en curso.
       *[other] Copia importada: { $games } partidas añadidas al historial y { $saves } en curso.
    }
history-nothing-new = Todo lo que hay en esta copia ya está aquí.
history-not-imported = No se importó nada.
history-one-at-a-time = Espera a que termine la tarea en curso o cancélala.
history-unreadable-file = El navegador no pudo leer el archivo.
history-no-room = El almacenamiento del navegador está lleno o bloqueado.
history-no-reader = El lector de archivos no se cargó o se detuvo.
history-backup-newer = La copia es de una versión más reciente de Flip & Flag. Actualiza primero.
history-backup-damaged = La copia está dañada, como muestra la línea { $line }.
history-empty = El archivo está vacío.
history-too-large = El archivo es demasiado grande: el límite es de { $mib } MiB para una repetición o un tablero y de { $gib } GiB para una copia de seguridad.
history-foreign = El archivo no es una copia de seguridad, una repetición (AVF, EVF, RMV, MVF, RAWVF) ni un tablero (MBF, filas de texto, un enlace).
history-cut = El archivo { $format } está incompleto.
history-damaged = El archivo { $format } está dañado.
history-version = No se admite esta versión de { $format }.
history-wrong-number = Un número de la línea { $line } no cuadra con las minas que lo rodean. Quizá sea una posición y no un tablero.
history-wrong-size = Las filas no coinciden con el tamaño o el número de minas de la línea { $line }.
history-no-auto-flags = No se admiten repeticiones con banderas automáticas.
history-no-open-on-press = No se admiten repeticiones con casillas que se abren al presionar el botón.
history-no-cheats = No se admiten repeticiones con trampas o vidas extra.
history-no-board-change = No se admiten repeticiones con minas que se mueven durante la partida.
history-no-recursion = No se admiten repeticiones con chords o banderas recursivos.
history-no-extra-events = No se admiten repeticiones con eventos EVF de tablero o de métricas.
history-board-size = El tablero es de { $width } × { $height }, pero cada lado debe medir de { $least } a { $most }.
history-mine-count = El tablero necesita al menos una mina y una casilla segura.
history-ragged-row = La fila de la línea { $line } no mide lo mismo que las demás.
history-bad-line = No se entiende la línea { $line }.
history-bad-link = El enlace del tablero está incompleto o dañado.
history-no-play = La repetición no abre ninguna casilla.
history-crashed = El archivo está dañado y detuvo el lector.
history-backup-cut = La copia de seguridad está incompleta.
history-won = Ganada { $time }
history-lost = Perdida { $time }
history-dropped = Sin terminar { $time }
history-daily = Diario { $date }
history-in-progress = En curso
history-continue = Continuar
history-give-up = Dejar
history-give-up-title = ¿Dejar esta partida?
history-give-up-why = Terminará para siempre. Una partida empezada cuenta como jugada y no ganada.
history-in-other-tab = Esa partida está abierta en otra pestaña.
history-cleared-share = { $share } despejado · { $time }
history-replaced = Reemplazada
history-show-all = Ver todas ({ $count })
history-not-read = Ahora no se puede leer el almacenamiento del navegador. No se ha borrado nada. Si otra pestaña tiene una versión más reciente, recarga esta.
history-cancelled = Cancelado. No se cambió nada.
history-empty-when-installed = Puede que tus partidas del navegador no hayan pasado a la app instalada. Exporta una copia de seguridad allí e impórtala aquí.
history-add-folder = Añadir carpeta de repeticiones
history-your-files = Tus archivos
history-added =
    { $count ->
        [one] { $count } partida añadida.
       *[other] { $count } partidas añadidas.
    }
history-known =
    { $count ->
        [one] { $count } partida ya estaba aquí.
       *[other] { $count } partidas ya estaban aquí.
    }
history-refused =
    { $count ->
        [one] { $count } archivo rechazado.
       *[other] { $count } archivos rechazados.
    }
history-cancelled-midway = El resto se canceló. Importa de nuevo los mismos archivos para añadirlo.
history-no-files = No contiene archivos.
history-play-board = Jugar este tablero
history-too-many-files =
    { $most ->
        [one] Hay demasiados archivos: el límite es de { $most } archivo a la vez.
       *[other] Hay demasiados archivos: el límite es de { $most } archivos a la vez.
    }
history-too-many-bytes = Los archivos ocupan demasiado en total: el límite es de { $gib } GiB, descomprimidos.
history-zip-damaged = El zip está dañado o incompleto.
history-zip-encrypted = El archivo pide contraseña. Descomprime antes el zip.
history-zip-unsupported = El zip usa una compresión no admitida. Descomprímelo antes.
history-nested = No se puede leer un zip, un conjunto de repeticiones ni una copia de seguridad dentro de otro zip. Descomprímelo antes.
history-which-names = ¿Qué nombres son tuyos?
history-names-why = Las partidas con tus nombres tendrán sus propias estadísticas y retos sacados de sus errores.
history-merge = Contarlas junto con las partidas jugadas aquí
history-no-name = Sin nombre
history-game-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
history-both = { $first } · { $second }
history-classic = Clásico
history-grade = Lógica { $grade }
history-safe-first = Primer clic solo seguro
history-named = { $name } { $value }
history-filter = Filtro
history-clear-filter = Quitar filtro
history-level = Nivel
history-rules = Reglas
history-result = Resultado
history-player = Jugador
history-flags = Banderas
history-from = Desde
history-to = Hasta
history-sort-by = Ordenar por
history-order = Orden
history-date = Fecha
history-all = Todo
history-me = Yo
history-played-here = Jugadas aquí
history-only-finished = Terminadas
history-only-won = Ganadas
history-only-lost = Perdidas
history-only-unfinished = Sin terminar
history-ascending = Ascendente
history-descending = Descendente
history-with-flags = Con banderas
history-no-flags = Sin banderas
history-no-match = No hay partidas que mostrar
history-bad-parameter = La dirección tiene un valor que no se entiende y se ignora: { $name }=«{ $value }».
history-none-counts = Ninguna partida de este filtro cuenta para las estadísticas.
history-more-bests = Récords con y sin banderas
history-time-against-bbbv = Tiempo según 3BV
history-bbbv-tick = 3BV { $value }
history-scatter = Tiempos de { $least-time } a { $most-time }, en tableros con un 3BV de { $least-bbbv } a { $most-bbbv }
history-scatter-why = Cuanto más abajo, más rápida fue la partida; cuanto más a la derecha, más había que abrir.
history-chart-of-wins = Cada punto es una victoria.
history-chart-of-losses = Cada punto es una derrota.
history-chart-of-unfinished = Cada punto es una partida sin terminar.
history-too-few-to-chart = El gráfico aparecerá cuando dos partidas tengan este dato.
history-export-as = Exportar { $format }
history-export-zip = Exportar zip
history-preparing-zip = Preparando el zip…
history-preparing-csv = Preparando el CSV…
history-csv-incomplete = Algunas métricas aún se están calculando y sus celdas están vacías. Exporta de nuevo cuando estén listas.
history-no-writer = El compresor zip no se cargó o se detuvo.
history-too-wide-for-evf = Este tablero no cabe en EVF, que admite hasta 255 casillas por lado. En RAWVF sí cabe.
history-too-long-to-export = Esta partida es demasiado larga para ese formato.
history-too-long-for-link = Esta partida es demasiado grande para un enlace. Expórtala como archivo.
history-share-replay = Compartir repetición
history-share-board = Compartir tablero
history-add-to-history = Añadir a mi historial
history-from-link = De un enlace
history-link-newer = Este enlace de repetición es de una versión más reciente de Flip & Flag. Actualiza para abrirlo.
history-link-damaged = Este enlace de repetición está incompleto o dañado.
history-card-streak =
    { $days ->
        [one] Racha de cartas: { $days } día
       *[other] Racha de cartas: { $days } días
    }
history-rolling-mean =
    { $count ->
        [one] La línea es el promedio de { $count } partida, la última.
       *[other] La línea es el promedio de las últimas { $count } partidas.
    }
history-sampled =
    { $total ->
        [one] Los puntos muestran { $shown } de { $total } partida.
       *[other] Los puntos muestran { $shown } de las { $total } partidas.
    }
history-show-unfinished =
    { $count ->
        [one] Ver { $count } partida sin terminar
       *[other] Ver { $count } partidas sin terminar
    }
history-measuring =
    { $count ->
        [one] Calculando las métricas de { $count } partida más…
       *[other] Calculando las métricas de { $count } partidas más…
    }
history-zip-why =
    { $count ->
        [one] El zip contiene { $count } partida de Buscaminas de esta lista, como repetición que puede verse en otros programas.
       *[other] El zip contiene las { $count } partidas de Buscaminas de esta lista, como repeticiones que pueden verse en otros programas.
    }
history-left-out =
    { $count ->
        [one] Se omitió { $count } partida por estar dañada o ser demasiado grande para ese formato.
       *[other] Se omitieron { $count } partidas por estar dañadas o ser demasiado grandes para ese formato.
    }
history-too-many-for-zip =
    { $most ->
        [one] En un zip cabe como máximo { $most } partida. Acorta la lista con el filtro.
       *[other] En un zip caben como máximo { $most } partidas. Acorta la lista con el filtro.
    }
history-explain = Qué significan:
history-game-tick = Partida { $number }
history-bad-game-id = El ID de la partida está incompleto o dañado, o se copió antes de abrir la primera casilla.
history-corrected = Corregidas según los archivos (modo o fecha): { $count }.
history-csv-unmeasured = Partidas cuyas métricas no se pudieron calcular: { $count }. Algunas de sus celdas están vacías.
history-backup-imported = Copia importada.
history-moved-on =
    { $count ->
        [one] Se actualizó { $count } partida.
       *[other] Se actualizaron { $count } partidas.
    }
history-parted-ways =
    { $count ->
        [one] { $count } partida siguió de forma distinta en dos sitios. Se guardan ambas versiones, y la posterior es de práctica.
       *[other] { $count } partidas siguieron de forma distinta en dos sitios. Se guardan ambas versiones, y la posterior es de práctica.
    }
history-progress-moved-on = Se actualizó tu progreso.
history-stopped-midway = La importación quedó a medias.
history-send = Enviar a otro dispositivo
history-saved-to-send = Guardado como { $file }. Impórtalo en el otro dispositivo.
history-sent = Compartido. Importa el archivo en el otro dispositivo.
history-backup-due = Tus últimas partidas solo están en este navegador, que podría borrarlas.
history-make-backup = Hacer una copia
history-today = Hoy
history-yesterday = Ayer
history-from-to = { $from }–{ $to }
history-skip-list = Saltar la lista
history-rating-moved = Tu rating pasó de { $from } a { $to }, porque también cuentan los retos de la copia de seguridad.
history-win-count =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }

viewer-play = Reproducir
viewer-to-start = Ir al inicio
viewer-previous = Jugada anterior
viewer-next = Jugada siguiente
viewer-to-end = Ir al final
viewer-speed = Velocidad
viewer-times = { $speed }×
viewer-timeline = Línea de tiempo
viewer-seconds = { $seconds } s
viewer-move-of = Jugada { $number } de { $total }
viewer-won = Ganada
viewer-lost = Perdida
viewer-unfinished = Sin terminar
viewer-step-back = Reproduce la partida o avanza paso a paso para ver qué era seguro antes de cada jugada.
viewer-opens = Abre la casilla señalada tras { $wait }.
viewer-given = El primer clic es automático.
viewer-chords = Hace un chord en la casilla señalada tras { $wait }.
viewer-flags = Pone bandera en la casilla señalada tras { $wait }.
viewer-questions = Pone una interrogación en la casilla señalada tras { $wait }.
viewer-clears = Desmarca la casilla señalada tras { $wait }.
viewer-place = Fila { $row }, columna { $column }.
viewer-some-safe =
    { $count ->
        [one] Había { $count } casilla segura.
       *[other] Había { $count } casillas seguras.
    }
viewer-none-safe = Ninguna casilla era segura con certeza.
viewer-sealed = Nada del resto del tablero podía ayudar aquí.
viewer-none-found = El motor de análisis no halló casillas seguras, pero pudo escapársele alguna.
viewer-risk = El riesgo de mina era del { $chance }.
viewer-rough-risk = La casilla más arriesgada que se abrió tenía cerca del { $chance } de riesgo de mina.
viewer-proven = Deducida
viewer-forced-guess = Apuesta forzada
viewer-needless-guess = Apuesta innecesaria
viewer-mistake = Error
viewer-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
viewer-reviewing = Revisando las jugadas… { $share }
viewer-no-review = El motor de análisis no se cargó o se detuvo y no hay revisión. La reproducción sí funciona.
viewer-take-over = Retomar
viewer-explain = Explicar
viewer-hide-explanation = Cerrar
viewer-to-first-error = Primer error
viewer-heat-map = Mapa de calor
viewer-heat-map-about = Cuanto mayor es el brillo de una casilla, más tardaron las jugadas en ella.
viewer-move-number = jugada { $number }
viewer-show-more = Ver más
viewer-luck = Suerte y habilidad
viewer-guesses =
    { $count ->
        [one] { $count } apuesta
       *[other] { $count } apuestas
    }
viewer-no-guesses = No se encontraron apuestas en esta partida.
viewer-survived = Suerte: superaste apuestas que salen bien el { $chance } de las veces.
viewer-lost-to-guess = La apuesta fallida tenía un riesgo del { $chance }.
viewer-lost-by-rule = Con «Sin azar», una apuesta innecesaria siempre pierde.
viewer-accuracy = Precisión: en promedio, tus apuestas conservaron el { $share } de las posibilidades de la mejor jugada.
viewer-spared-guesses =
    { $count ->
        [one] «Sin azar» hizo segura { $count } apuesta forzada, así que no hubo riesgo.
       *[other] «Sin azar» hizo seguras { $count } apuestas forzadas, así que no hubo riesgo.
    }
viewer-spared = «Sin azar» la hizo segura.
viewer-risk-of = { $chance } de riesgo
viewer-was-best = Era la mejor apuesta.
viewer-best-guess = La mejor apuesta, con estrella, tenía un riesgo del { $chance }.
viewer-given-up = La probabilidad de ganar bajó del { $best } al { $played }.
viewer-time-spent = En qué se fue el tiempo
viewer-thinking = Reflexión
viewer-travel = Movimiento
viewer-waste = Desperdicio
viewer-thinking-by-pattern = Reflexión, por patrón
viewer-unproved = Sin deducir
viewer-other-moves = Otras jugadas
viewer-time-method = Es una estimación. El movimiento es el tiempo de llegar a cada casilla y pulsarla, al ritmo de las jugadas más rápidas de la partida. El desperdicio es ese tiempo en clics inútiles, y el resto es reflexión.
viewer-drill = Practicar: { $pattern }
viewer-slowest = Momentos más lentos
viewer-slowest-about = La reflexión interrumpida por clics inútiles cuenta para la jugada que los siguió.
viewer-up-to = hasta { $time }
viewer-wasted-clicks = Clics inútiles
viewer-wasted-click = Clic inútil
viewer-clicks =
    { $count ->
        [one] { $count } clic
       *[other] { $count } clics
    }
viewer-wasted-about = Un clic es inútil salvo que abra algo o ponga la primera bandera en una mina.
viewer-wasted-open = Abrir
viewer-wasted-chord = Chord
viewer-wasted-flag = Bandera
viewer-wasted-mark = Cambio de marca
viewer-habits = Qué te frena
viewer-pattern-cost = El patrón «{ $pattern }» te cuesta { $cost } por partida.
viewer-waste-cost = Los clics inútiles te cuestan { $cost } por partida.
viewer-watch = Ver { $time }
viewer-no-habits = Ningún patrón te cuesta un tiempo notable, ni tampoco los clics inútiles.
viewer-timing-games = Midiendo tus últimas partidas… { $done } de { $total }
viewer-habits-failed = No se pudieron leer o medir tus partidas. Recarga la página para intentarlo de nuevo.
viewer-habits-method =
    { $count ->
        [one] Estimado con { $count } partida, la última en la que llegaste al menos a la mitad. Un patrón te cuesta el tiempo de más que piensas ante él, comparado con una jugada de un solo número.
       *[other] Estimado con las últimas { $count } partidas en las que llegaste al menos a la mitad. Un patrón te cuesta el tiempo de más que piensas ante él, comparado con una jugada de un solo número.
    }
viewer-after-last-move = Tras la última jugada

sitting-title = Esta sesión
sitting-games = Partidas
sitting-wins = Victorias
sitting-fastest = Más rápida
sitting-record = Tu récord
sitting-recent = Últimas victorias
sitting-ahead = { $seconds } s por delante de tu récord
sitting-behind = { $seconds } s por detrás de tu récord
sitting-level = A la par con tu récord

decks-alphabet = A:a B:b C:c D:d E:e F:f G:g H:h I:i J:j K:k L:l M:m N:n O:o P:p Q:q R:r S:s T:t U:u V:v W:w X:x Y:y Z:z Ñ:ñ
decks-fixed = Las etapas y las cartas diarias siempre usan los animales.
decks-unknown = La baraja «{ $text }» no existe, así que se usan los animales. Las otras son «letters», «numbers», «sums» y «names».
decks-missing = Esa baraja no está en este dispositivo, así que se usan los animales.
decks-too-small = La baraja tiene muy pocas parejas para ese tamaño.
decks-title = Barajas
decks-animals = Animales
decks-letters = Letras
decks-numbers = Números
decks-sums = Sumas
decks-names = Nombres de animales
decks-own = Mi baraja
decks-game = { $game } ({ $deck })
decks-new = Nueva baraja
decks-open-file = Abrir archivo
decks-edit = Editar { $name }
decks-share = Compartir { $name }
decks-words = Palabras
decks-words-how = Una pareja por línea. Puedes pegar desde una hoja de cálculo.
decks-words-example = perro - dog
decks-heading = Encabezado: { $text }
decks-left-out = La línea { $line } no tiene pareja y se omite: { $text }
decks-more-columns = Solo se usan las dos primeras columnas.
decks-photos = Fotos
decks-photos-how = Cada foto es una pareja. Se quedan en este dispositivo.
decks-photo = Foto { $number }
decks-photo-name = Pie de foto { $number }
decks-adding = Añadiendo la foto { $number } de { $total }…
decks-crop = Recortar { $name }
decks-crop-how = Arrastra la foto o usa las flechas.
decks-zoom = Zoom
decks-remove = Quitar { $name }
decks-with-names = Emparejar cada foto con su pie
decks-two-backs = Un dorso distinto para cada mitad
decks-first-voice = Voz de la primera mitad
decks-second-voice = Voz de la segunda mitad
decks-own-voice = Idioma del juego
decks-save = Guardar
decks-back = Volver
decks-delete-why = ¿Borrar esta baraja para siempre? Las partidas terminadas se quedan, y la que esté en curso conserva sus cartas.
decks-too-few = Una baraja necesita al menos 3 parejas. Añade palabras o fotos.
decks-too-many = Demasiadas parejas: { $count }. El límite es { $most }.
decks-too-long = Una carta de la línea { $line } es demasiado larga. El límite es de 200 caracteres.
decks-list-too-large = La lista es demasiado grande. El límite es de 1 MB.
decks-of-file = { $file }: { $fault }
decks-not-a-picture = El navegador no puede abrirlo como imagen. JPEG y PNG siempre sirven.
decks-picture-too-large = La imagen supera el límite de 50 megapíxeles.
decks-no-room = El almacenamiento del navegador está lleno o bloqueado, y no se guardaron estas fotos: { $names }. El resto de la baraja se conserva.
decks-set-aside = Se apartó una baraja dañada o de una versión más nueva. No se borró nada.
decks-bad-link = El enlace de la baraja está cortado o dañado. Pídelo de nuevo, o pide su archivo.
decks-newer = La baraja es de una versión más nueva de Flip & Flag. Actualiza primero.
decks-bad-file = El archivo está cortado o dañado.
decks-foreign-file = No contiene una baraja ni una lista de palabras. Guarda la hoja de cálculo como CSV o copia las celdas.
decks-file-too-large = El archivo supera el límite de 100 MB.
decks-qr = Código QR del enlace
decks-long-link = El enlace es largo y algunos chats pueden cortarlo. El archivo siempre llega entero.
decks-file-how = Esta baraja se envía como archivo. Para añadirla, pulsa Barajas y luego Abrir archivo.
decks-share-link = Compartir enlace
decks-share-file = Compartir archivo

little-leave = Mantén para salir
little-again = Otra vez
little-album = Álbum de pegatinas: { $count } de { $total }
little-won = ¡Los encontraste todos!
little-fixed = La minipartida siempre usa los animales y empieza con dos parejas.

challenge-title = Desafiar
challenge-tag = Desafío
challenge-send-back = Responder
challenge-you = Tú
challenge-friend = Alguien
challenge-replay = Repetición
challenge-from = { $name } te desafía
challenge-race-replay = Compite contra esta repetición
challenge-played = Ya has jugado esta ronda
challenge-daily = Diario del { $date }
challenge-to-beat = A superar: { $result }
challenge-own-result = Tu resultado: { $result }
challenge-needs-guess = En este tablero hay que adivinar.
challenge-needs-no-guess = Este tablero se resuelve solo con lógica.
challenge-own-deals = Cada cual recibe sus cartas, con el mismo tiempo.
challenge-lost-at = Mina al { $percent }
challenge-with-hints = con pistas
challenge-second-try = segundo intento
challenge-first-stands = Vale tu primer resultado.
challenge-you-win = Ganas esta ronda
challenge-rival-wins = { $name } gana esta ronda
challenge-draw = Esta ronda es un empate
challenge-tally = Tú { $own } : { $rival } { $name }
challenge-results = Resultados
challenge-last-round = Ronda anterior
challenge-no-lead-change = El liderato nunca cambió de manos
challenge-lead-changes =
    { $count ->
        [one] El liderato cambió de manos { $count } vez
       *[other] El liderato cambió de manos { $count } veces
    }
challenge-ahead = Por delante
challenge-behind = Por detrás
challenge-level = A la par
challenge-ahead-by = { $gap } delante
challenge-behind-by = { $gap } detrás
challenge-set-the-pace = Juega este tablero y luego envíalo.
challenge-reply-about = Juega un tablero nuevo y un solo enlace llevará esta ronda y la siguiente.
challenge-play-new = Jugar un tablero nuevo
challenge-next-round = Ir a la siguiente ronda
challenge-only-result = Enviar solo el resultado
challenge-about = Quien abra este enlace puede competir contigo o, si ya jugó, ver tu resultado.
challenge-name = Tu nombre (opcional)
challenge-share-link = Compartir enlace
challenge-link = Enlace
challenge-qr = Código QR del enlace
challenge-too-large = Este tablero es demasiado grande para un enlace de desafío. Máximo de casillas: { $tiles }.
challenge-damaged = Este enlace de desafío está cortado o alterado. Pídelo de nuevo.
challenge-newer = Este desafío es de una versión más reciente. Actualiza la aplicación y abre el enlace de nuevo.
challenge-unknown = Esta dirección es de un desafío que no está guardado aquí. En otro dispositivo solo sirve el enlace de «Desafiar».
challenge-rivalries = Rivalidades
challenge-not-read = No se pudieron leer tus desafíos.
challenge-your-turn = Te toca
challenge-their-turn = Le toca
challenge-race-offer = Prueba este tablero antes de mirar.
challenge-race-it = Competir primero
challenge-deal-too-large = Estas cartas no caben en un enlace de desafío, que no admite fotos y solo lleva textos cortos.

journey-map = Capítulos
journey-chapter = Capítulo { $number }
journey-chapter-named = Capítulo { $number }: { $title }
journey-board = Tablero { $number }
journey-locked = Tablero { $number }, aún cerrado
journey-stars = Estrellas: { $stars } de { $whole }
journey-start-here = De tu primera casilla a ganar en Difícil.
journey-boards-done = Tableros hechos: { $done } de { $whole }
journey-title = Tu viaje
journey-start = Empezar el viaje
journey-play-board = Jugar el tablero { $number }
journey-real-game = Una partida real: { $level }
journey-end = Aquí acaba el viaje. ¡Ya puedes con partidas reales!
journey-weak = Un patrón te sigue costando partidas: { $pattern }
journey-practise = Jugar sus tableros
journey-test-out = ¿Ya lo sabes? Haz la prueba
journey-test = Gana este tablero sin fallos ni pistas y todo el capítulo es tuyo.
journey-test-missed = Para acabar el capítulo, gana sus otros tableros, o este sin fallos ni pistas.
journey-prize = Acaba el capítulo para ganar esta carta
journey-prize-won = Tu carta: { $animal }.
journey-chapter-done = Con esto acabas el capítulo.
journey-won = ¡Has ganado!
journey-all-open = Todas las casillas seguras están abiertas.
journey-next-board = Siguiente tablero
journey-next-chapter = Siguiente capítulo
journey-start-again = Empezar de nuevo
journey-why = ¿Por qué?
journey-got-it = Entendido
journey-mistake = ¡Una mina! Cuesta una estrella, pero se deshace la jugada.
journey-taken-back = ¡Una mina! Se deshace la jugada.
journey-risky = Había que adivinar, pero la casilla marcada era mucho más segura.
journey-spared = Buena apuesta con mala suerte, así que he movido la mina. En una partida real, a veces se pierde igual.
journey-flag-mode-on = Antes, desactiva «Banderas».
journey-something-new = Hay algo nuevo en este tablero. Juega, y te lo enseño cuando haga falta.
journey-spoken = { $tile }.
journey-dense = Tableros densos
journey-about-dense = Tableros pequeños donde casi cada jugada hace pensar. Nunca hay que adivinar.
journey-no-dense = No se pudo generar un tablero.
journey-name-steps = Primeros pasos
journey-name-chords = Un atajo
journey-name-sharing = Una mina compartida
journey-name-walls = Junto a la pared
journey-name-disguises = Disfrazados
journey-name-corners = A la vuelta de la esquina
journey-name-counting = Contar minas
journey-name-medium = Hasta Medio
journey-name-hard = Hasta Difícil
journey-name-guessing = Una buena apuesta
journey-tip-steps = Pon bandera a las minas seguras. Luego abre las demás casillas de cada número que ya tenga sus minas.
journey-tip-chords = Cuando un número tenga todas sus banderas, púlsalo para abrir de golpe sus demás casillas.
journey-tip-sharing = Si ningún número basta solo, busca dos que tengan que compartir la misma mina.
journey-tip-walls = Busca un 2 junto a un 1 en cada pared de casillas cerradas.
journey-tip-disguises = Resta a cada número las minas que conoces. Lo que queda suele ser un patrón conocido.
journey-tip-corners = Si dos números no bastan, suma un tercero. Mira donde la pared dobla la esquina.
journey-tip-counting = Hacia el final, las minas restantes son otra pista. Marca cada mina para que la cuenta sea cierta.
journey-tip-medium = Tableros mayores, las mismas ideas. ¿Te atascas? Prueba en otro sitio y vuelve.
journey-tip-hard = Con calma: aquí no hay reloj, y siempre hay una casilla segura.
journey-tip-guessing = Estos tableros piden adivinar, como los reales. Abre antes todo lo que sea seguro.
journey-goal = Bajo algunas casillas cerradas hay minas. Abre todas las demás y ganas. Ya te he abierto unas cuantas.
journey-teach-numbers = Los números delatan las minas. El 1 marcado dice: justo una de las ocho casillas que me rodean es mina.
journey-first-mine = Alrededor de este 1 solo queda una casilla cerrada: esa es la mina. Te la he señalado. ¡No la abras!
journey-first-safe-tile = Este otro 1 toca esa misma mina. Solo tiene una, así que sus demás casillas son seguras.
journey-open-ticks = Pulsa cada casilla con ✓ para abrirla.
journey-your-turn = Te toca.
journey-pick-one = Abre una de las casillas marcadas.
journey-how-to-flag = Pon una bandera en cada mina señalada para recordarla: mantén el dedo encima, haz clic derecho o pulsa F.
journey-flag-for-chord = Aquí viene un atajo. Primero pon bandera en la mina señalada: mantén el dedo, haz clic derecho o pulsa F.
journey-teach-chords = El número marcado ya tiene sus banderas. Pulsa el propio número y se abren sus demás casillas. Eso es un chord.
journey-teach-tight = Cuenta las casillas cerradas junto al número marcado. Son tantas como sus minas, así que todas son minas.
journey-teach-full = El número marcado ya toca todas sus minas, así que sus demás casillas son seguras.
journey-teach-one-one = Un 1 solo tiene dos casillas para su mina. El otro 1 toca las dos, así que esa mina también es suya y el resto de sus casillas es seguro.
journey-teach-hole = El número tras el hueco tiene su mina a un lado del hueco. Eso completa también al del hueco, así que lo de más allá es seguro.
journey-teach-one-two = El 2 comparte dos casillas con el 1, y ahí solo cabe una mina. Su casilla lejana es mina, y las otras del 1 son seguras.
journey-teach-one-two-one = Es un 1-2 por cada lado, y cada uno pone una mina en el otro extremo. Hay una mina frente a cada 1, y el resto es seguro.
journey-teach-one-two-two-one = Son dos 1-2, espalda con espalda. Cada uno pone una mina frente al otro 2. Eso completa los cuatro números, y el resto es seguro.
journey-teach-reduction = Un solo número delata las minas señaladas. Réstalas de cada número marcado que toquen. Lo que queda funciona como un 1-1 o un 1-2.
journey-teach-triangle = Los números marcados comparten tres casillas. Uno tiene ahí sus minas, que completan también al otro. Sus demás casillas son seguras.
journey-teach-one-three-one-corner = El 3 solo consigue una mina junto a cada 1. La tercera está en la esquina, y las otras casillas de los 1 son seguras.
journey-teach-two-two-two-corner = Cada 2 exterior pone una mina junto al del medio. Ya son dos, así que la casilla de la esquina es segura.
journey-teach-chain = Ningún patrón encaja: prueba un «¿y si…?». Si la casilla con ✓ fuera mina, los números marcados no cuadrarían. Así que es segura.
journey-teach-counting = Cuenta las minas que quedan, aparte de las señaladas. Los números marcados las necesitan todas, y no queda ninguna para las casillas con ✓.
journey-teach-guessing = Ya no hay nada seguro: toca adivinar. Elige un sitio con pocas minas entre muchas casillas, como la marcada.
journey-teach-corner = No hay nada seguro: prueba la esquina marcada. Con solo tres vecinas, una esquina es la que más a menudo abre terreno.
journey-teach-coin-toss = Una de las casillas marcadas es mina, y ningún número dirá cuál. Es cara o cruz. Esperar no ayuda: juégatela en cuanto lo veas.
journey-look-alike = Ojo con los parecidos
journey-works = Esto sí
journey-fails = Esto no
journey-mines-left = Minas restantes: { $count }
journey-either = puede ser mina
journey-alike-tight = El segundo 1 tiene dos casillas cerradas. Cualquiera puede ser su mina: aún no se sabe.
journey-alike-full = El 2 solo tiene una de sus minas. La otra sigue oculta, así que ninguna casilla es segura.
journey-alike-one-one = En el segundo dibujo, cada 1 tiene una casilla que el otro no toca. Quizá no compartan mina, así que nada es seguro.
journey-alike-extra-tile = En el segundo dibujo hay una casilla cerrada más. Una mina podría estar ahí, así que el patrón ya no vale.
journey-alike-reduction = En el segundo dibujo, la bandera toca ambos números. Réstala de los dos, y la respuesta cambia del todo.
journey-alike-triangle = El 3 necesita una mina más de las que hay en las casillas comunes. Una de las suyas es mina, y no se sabe cuál.
journey-alike-corner = Con otro número en el medio, la misma forma no prueba nada. Comprueba los tres números.
journey-alike-chain = Una mina en la primera esquina daría tres minas al 2. En la segunda no rompe ningún número, y eso no prueba nada.
journey-alike-counting = Si quedan dos minas, el 1 solo se lleva una. La otra está entre las demás casillas.
journey-alike-coin-toss = En el segundo dibujo, una casilla segura toca solo una de las dos. Ábrela antes: su número puede resolverlo.
