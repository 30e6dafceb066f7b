<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Content</name>
    <message>
        <source>A boar&apos;s mask turns the sword. Jump its charge, and strike while it is dazed.</source>
        <translation>La máscara del jabalí desvía la espada. Salta su embestida y golpea mientras está aturdido.</translation>
    </message>
    <message>
        <source>A captured mob turns into a tile of its own colour. Fire one into each alcove, and leave it no liberty.</source>
        <translation>Un mob capturado se vuelve una baldosa de su color. Dispara uno a cada hueco y déjalo sin libertades.</translation>
    </message>
    <message>
        <source>A fall costs a heart, and takes you back to the last lantern.</source>
        <translation>Una caída cuesta un corazón y te devuelve al último farol.</translation>
    </message>
    <message>
        <source>A hive sends gnats for as long as it hangs there.</source>
        <translation>Una colmena suelta mosquitos mientras siga colgada.</translation>
    </message>
    <message>
        <source>A key opens one door.</source>
        <translation>Una llave abre una puerta.</translation>
    </message>
    <message>
        <source>A mob that sees nothing to chase drifts upward, or else to the left. Turn Foresee on, and let the way clear itself.</source>
        <translation>Un mob sin nada que perseguir vaga hacia arriba o, si no, a la izquierda. Activa Prever y deja que el camino se despeje solo.</translation>
    </message>
    <message>
        <source>A shot that lands on its own colour joins that mob. One large mob is easier to be rid of than two small ones.</source>
        <translation>Un disparo que cae en un mob de su color se une a él. Es más fácil librarse de uno grande que de dos pequeños.</translation>
    </message>
    <message>
        <source>A sword cuts a bolt out of the air, too.</source>
        <translation>La espada también corta flechas al vuelo.</translation>
    </message>
    <message>
        <source>A tall stack keeps you coloured for longer, but you walk one step less for each unit that you hold.</source>
        <translation>Una pila alta te da color por más tiempo, pero caminas un paso menos por cada unidad que llevas.</translation>
    </message>
    <message>
        <source>A wall! The view waits while you climb.</source>
        <translation>¡Un muro! La cámara espera mientras trepas.</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>Contra reloj</translation>
    </message>
    <message>
        <source>An older rule set, from the timeline: a stop on a blank lays down all that you hold. Carry the colours to their places.</source>
        <translation>Un reglamento antiguo, de la cronología: al parar en una neutra dejas todo lo que llevas. Lleva los colores a su sitio.</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>Señuelo</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Bats swoop at your head. Crouch, or meet one with the sword.</source>
        <translation>Los murciélagos se lanzan a tu cabeza. Agáchate o recíbelos con la espada.</translation>
    </message>
    <message>
        <source>Beat his guard, and the gate will lift.</source>
        <translation>Vence a su guardia y la reja se alzará.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>Camuflaje</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>Jabalí</translation>
    </message>
    <message>
        <source>Boar Hills</source>
        <translation>Colinas del Jabalí</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>Catacumbas</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>Reacción en cadena</translation>
    </message>
    <message>
        <source>Change of Coat</source>
        <translation>Cambio de piel</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Cracked stone holds for half a second.</source>
        <translation>La piedra agrietada aguanta medio segundo.</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>Fuego cruzado</translation>
    </message>
    <message>
        <source>Down the Ladders</source>
        <translation>Escaleras abajo</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Every pick-up fires the other colour and every blank fires your own. Make each shot count, for what misses must be cleared too.</source>
        <translation>Cada recogida dispara el otro color, y cada neutra, el tuyo. Aprovecha cada disparo: lo que falle también habrá que eliminarlo.</translation>
    </message>
    <message>
        <source>Every shot becomes a mob, and a mob can block you. Turn the aim to put it where it does no harm, or where it does some good.</source>
        <translation>Cada disparo se vuelve un mob, y un mob puede bloquearte. Gira la mira para ponerlo donde no estorbe, o donde ayude.</translation>
    </message>
    <message>
        <source>Everything at once, and a long way down. After this there is only The Descent.</source>
        <translation>Todo a la vez, y un largo camino hacia abajo. Después solo queda El Descenso.</translation>
    </message>
    <message>
        <source>Feed a Friend</source>
        <translation>Alimenta a un amigo</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>Mosca</translation>
    </message>
    <message>
        <source>Follow the Leader</source>
        <translation>Sigue al líder</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>Mosquito</translation>
    </message>
    <message>
        <source>Good morning.</source>
        <translation>Buenos días.</translation>
    </message>
    <message>
        <source>Gray walks two steps and stops on any colour. Holding one unit, you walk four. Use the colours to go faster.</source>
        <translation>En gris caminas dos pasos y paras en cualquier color. Con una unidad, caminas cuatro. Usa los colores para ir más rápido.</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>Hold more than a friend&apos;s size and it follows you. You can pass a friend but never stand on it, so lead this one off the flag.</source>
        <translation>Si llevas más que el tamaño de un amigo, te sigue. Puedes atravesarlo, pero no parar sobre él, así que aléjalo de la bandera.</translation>
    </message>
    <message>
        <source>Holding one unit you walk four steps, and holding four only one. Leave the tall stacks, and top up one at a time.</source>
        <translation>Con una unidad caminas cuatro pasos; con cuatro, solo uno. Deja las pilas altas y recarga de una en una.</translation>
    </message>
    <message>
        <source>Iron Gallop</source>
        <translation>Galope de hierro</translation>
    </message>
    <message>
        <source>Jump, then Shift to dash. It carries you twice as far.</source>
        <translation>Salta y pulsa Mayús para impulsarte. Llegarás el doble de lejos.</translation>
    </message>
    <message>
        <source>Lantern Swing</source>
        <translation>Vaivén de faroles</translation>
    </message>
    <message>
        <source>Leaf Fall</source>
        <translation>Hojas al viento</translation>
    </message>
    <message>
        <source>Ledges let you through from below.</source>
        <translation>Las repisas se atraviesan desde abajo.</translation>
    </message>
    <message>
        <source>Little knight. I have kept the sun a hundred years.</source>
        <translation>Pequeña caballera. Llevo cien años guardando el sol.</translation>
    </message>
    <message>
        <source>Mobs go for any larger mob of the other colour, if it is nearer than you are. Give the guards something else to look at.</source>
        <translation>Los mobs van tras cualquier mob mayor del otro color, si está más cerca que tú. Dales a los guardias otra cosa que mirar.</translation>
    </message>
    <message>
        <source>Mobs of the colour you hold let you walk straight through them. The other colour is as good as a wall.</source>
        <translation>Los mobs del color que llevas te dejan atravesarlos. El otro color es como un muro.</translation>
    </message>
    <message>
        <source>Mobs that touch share their liberties, and fall together. Bunch them up before you take the last one.</source>
        <translation>Los mobs que se tocan comparten libertades y caen juntos. Agrúpalos antes de quitarles la última.</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>Mosaico</translation>
    </message>
    <message>
        <source>Moss and Moonlight</source>
        <translation>Musgo y luz de luna</translation>
    </message>
    <message>
        <source>No Air</source>
        <translation>Sin aire</translation>
    </message>
    <message>
        <source>No blade can touch him, unless he stumbles.</source>
        <translation>Ningún filo lo alcanza, salvo que tropiece.</translation>
    </message>
    <message>
        <source>No room to jump? A dash does not fall.</source>
        <translation>¿Sin espacio para saltar? Con el impulso no caes.</translation>
    </message>
    <message>
        <source>No sword can harm a wisp. Watch its round, and slip through.</source>
        <translation>Ninguna espada hiere a un fuego fatuo. Observa su ronda y cuélate.</translation>
    </message>
    <message>
        <source>Old Ways</source>
        <translation>A la antigua</translation>
    </message>
    <message>
        <source>One red, one green and one blank. Only a capture makes a tile, so think about which colour each shot will be.</source>
        <translation>Una roja, una verde y una neutra. Solo las capturas crean baldosas, así que piensa de qué color será cada disparo.</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translation>Polos opuestos</translation>
    </message>
    <message>
        <source>Out of Sight</source>
        <translation>Ojos que no ven</translation>
    </message>
    <message>
        <source>Over the ruins, for the first time in a hundred years, the sun clears the hills.</source>
        <translation>Sobre las ruinas, por primera vez en cien años, el sol asoma tras las colinas.</translation>
    </message>
    <message>
        <source>Picking up a stack fires a mob of the other colour, as large as the stack. Equal and opposite mobs cancel.</source>
        <translation>Recoger una pila dispara un mob del otro color, tan grande como la pila. Los mobs iguales y opuestos se anulan.</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Plants stay put. Strike from just out of reach.</source>
        <translation>Las plantas no se mueven. Golpea justo fuera de su alcance.</translation>
    </message>
    <message>
        <source>Red cannot step on green. Spend your last unit to turn gray, and pick the moment well: gray is everyone&apos;s prey.</source>
        <translation>El rojo no puede pisar el verde. Gasta tu última unidad para volverte gris, y elige bien el momento: el gris es presa de todos.</translation>
    </message>
    <message>
        <source>Runaway Clock</source>
        <translation>Reloj desbocado</translation>
    </message>
    <message>
        <source>Sentries fire at head height. Crouch, then get behind the shield.</source>
        <translation>Los centinelas disparan a la cabeza. Agáchate y ponte detrás del escudo.</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>Centinela</translation>
    </message>
    <message>
        <source>Set in Stone</source>
        <translation>Grabado en piedra</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Sombra</translation>
    </message>
    <message>
        <source>Shades drift through walls, but they are slower than you.</source>
        <translation>Las sombras atraviesan muros, pero son más lentas que tú.</translation>
    </message>
    <message>
        <source>Sheepdog</source>
        <translation>Perro pastor</translation>
    </message>
    <message>
        <source>Space swings the sword.</source>
        <translation>Pulsa Espacio para blandir la espada.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araña</translation>
    </message>
    <message>
        <source>Spider Boughs</source>
        <translation>Ramas y telarañas</translation>
    </message>
    <message>
        <source>Spiders sink and climb. Pass beneath as one rises.</source>
        <translation>Las arañas bajan y suben. Pasa por debajo cuando suban.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>A la carrera</translation>
    </message>
    <message>
        <source>Sticky Ground</source>
        <translation>Suelo pegajoso</translation>
    </message>
    <message>
        <source>Take Aim</source>
        <translation>Apunta bien</translation>
    </message>
    <message>
        <source>The Crumbling Dark</source>
        <translation>Tinieblas que se derrumban</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>Las profundidades</translation>
    </message>
    <message>
        <source>The Drift</source>
        <translation>A la deriva</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>La prueba de fuego</translation>
    </message>
    <message>
        <source>The Hollow King</source>
        <translation>El Rey Hueco</translation>
    </message>
    <message>
        <source>The Long Bridge</source>
        <translation>El puente largo</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>El foso</translation>
    </message>
    <message>
        <source>The Sentries&apos; Wall</source>
        <translation>La muralla de los centinelas</translation>
    </message>
    <message>
        <source>The Three Keys</source>
        <translation>Las tres llaves</translation>
    </message>
    <message>
        <source>The Wisp Ferry</source>
        <translation>La barca de los fuegos fatuos</translation>
    </message>
    <message>
        <source>The antlered crown falls, and rolls away among the stones.</source>
        <translation>La corona de astas cae y rueda entre las piedras.</translation>
    </message>
    <message>
        <source>The bridge is falling, so she runs by herself. Right hurries, Left holds back, Down stops.</source>
        <translation>El puente se cae, así que ella corre sola. Derecha acelera, Izquierda frena, Abajo la detiene.</translation>
    </message>
    <message>
        <source>The keep has a red ring and a green heart. You will need both colours, and somewhere safe to change.</source>
        <translation>La fortaleza tiene un anillo rojo y un corazón verde. Necesitarás ambos colores y un lugar seguro para cambiar.</translation>
    </message>
    <message>
        <source>The key lies below.</source>
        <translation>La llave yace abajo.</translation>
    </message>
    <message>
        <source>The last key is high up, behind you.</source>
        <translation>La última llave está en lo alto, a tu espalda.</translation>
    </message>
    <message>
        <source>The orange caps are springs.</source>
        <translation>Los hongos naranjas son resortes.</translation>
    </message>
    <message>
        <source>The pen must end up red, and only a captured mob leaves a tile. Herd a red one in, and shut the gate behind it.</source>
        <translation>El corral debe quedar rojo, y solo un mob capturado deja baldosa. Mete uno rojo y cierra la puerta tras él.</translation>
    </message>
    <message>
        <source>The red ones throw spores at where you stand. Keep moving.</source>
        <translation>Los rojos lanzan esporas adonde estás. No te detengas.</translation>
    </message>
    <message>
        <source>The sun has not risen over this wood in a hundred years.</source>
        <translation>Hace cien años que el sol no sale sobre este bosque.</translation>
    </message>
    <message>
        <source>The target shows how the marked cells must end up. Here they must all be blank, and every pick-up leaves a blank behind.</source>
        <translation>El modelo muestra cómo deben quedar las casillas marcadas. Aquí todas deben ser neutras, y cada recogida deja una neutra.</translation>
    </message>
    <message>
        <source>The way on is up, and up is back the way you came.</source>
        <translation>El camino sigue arriba, y se sube por donde viniste.</translation>
    </message>
    <message>
        <source>Then that is where I am going.</source>
        <translation>Entonces, allá voy.</translation>
    </message>
    <message>
        <source>There is one turn to spare. Pass through your friends, and shoot only what is in the way.</source>
        <translation>Solo sobra un turno. Atraviesa a tus amigos y dispara solo a lo que estorbe.</translation>
    </message>
    <message>
        <source>They say the Hollow King keeps it, in the ruins beyond the caves.</source>
        <translation>Dicen que lo guarda el Rey Hueco, en las ruinas tras las cuevas.</translation>
    </message>
    <message>
        <source>This gate has no lock. Something up on the ledges lifts it.</source>
        <translation>Esta reja no tiene cerradura. Algo en las repisas la levanta.</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Toad Marsh</source>
        <translation>Ciénaga de los Sapos</translation>
    </message>
    <message>
        <source>Toads leap high. Run beneath, or strike as one lands.</source>
        <translation>Los sapos saltan alto. Pasa por debajo o golpea cuando caigan.</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Toadstool Springs</source>
        <translation>Hongos saltarines</translation>
    </message>
    <message>
        <source>Travel Light</source>
        <translation>Ligero de equipaje</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>Dos por uno</translation>
    </message>
    <message>
        <source>Up and Down climb a ladder.</source>
        <translation>Usa Arriba y Abajo en las escaleras.</translation>
    </message>
    <message>
        <source>Up jumps. Hold it to jump higher.</source>
        <translation>Salta con Arriba. Mantenla para saltar más alto.</translation>
    </message>
    <message>
        <source>Up with Left or Right leaps off a ladder.</source>
        <translation>Salta de una escalera con Arriba más Izquierda o Derecha.</translation>
    </message>
    <message>
        <source>Wait for the stone, and ride it.</source>
        <translation>Espera la piedra y súbete.</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>Mala hierba</translation>
    </message>
    <message>
        <source>While you are gray, a walk ends on the first colour, and you have to take it. The straight way to the flag is not the quick one.</source>
        <translation>Mientras eres gris, paras en el primer color y tienes que tomarlo. El camino recto a la bandera no es el más rápido.</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>Fuego fatuo</translation>
    </message>
    <message>
        <source>Crystal caves</source>
        <translation>Cuevas de cristal</translation>
    </message>
    <message>
        <source>Dawn ruins</source>
        <translation>Ruinas al alba</translation>
    </message>
    <message>
        <source>Night wood</source>
        <translation>Bosque nocturno</translation>
    </message>
    <message>
        <source>A boar&apos;s mask turns the sword. Its back does not.</source>
        <translation>La máscara del jabalí desvía la espada. Su lomo, no.</translation>
    </message>
    <message>
        <source>A down-thrust breaks what is under you.</source>
        <translation>Una estocada hacia abajo rompe lo que tienes debajo.</translation>
    </message>
    <message>
        <source>A gate that shuts opens again when the fight is won.</source>
        <translation>Una reja que se cierra vuelve a abrirse al ganar el combate.</translation>
    </message>
    <message>
        <source>A green float waits for you. Duck, or swing.</source>
        <translation>La balsa verde te espera. Agáchate o da un tajo.</translation>
    </message>
    <message>
        <source>A lever lets the water in, and opens the sluice.</source>
        <translation>La palanca deja entrar el agua y abre la esclusa.</translation>
    </message>
    <message>
        <source>A minute to six. That is when he took it.</source>
        <translation>Las seis menos un minuto. Fue entonces cuando se lo llevó.</translation>
    </message>
    <message>
        <source>A red float drops when you stand on it.</source>
        <translation>La balsa roja cae cuando la pisas.</translation>
    </message>
    <message>
        <source>An owl, down a well. I hope that you are grateful.</source>
        <translation>Una lechuza en el fondo de un pozo. Espero que me lo agradezcas.</translation>
    </message>
    <message>
        <source>An updraught bears you.</source>
        <translation>La corriente de aire te sostiene.</translation>
    </message>
    <message>
        <source>And in between?</source>
        <translation>¿Y entretanto?</translation>
    </message>
    <message>
        <source>And pink. I did not expect to miss the pink.</source>
        <translation>Y rosa. No esperaba echar de menos el rosa.</translation>
    </message>
    <message>
        <source>And you mean to fetch the sun, with that little sword? Hoo.</source>
        <translation>¿Y piensas ir a por el sol con esa espadita? Uh.</translation>
    </message>
    <message>
        <source>Belts carry you, and all that walks on them.</source>
        <translation>Las cintas te llevan a ti y a todo lo que anda sobre ellas.</translation>
    </message>
    <message>
        <source>Burning mine</source>
        <translation>Mina ardiente</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>Relojería</translation>
    </message>
    <message>
        <source>Crouch, and the wind cannot move you.</source>
        <translation>Agáchate y el viento no podrá moverte.</translation>
    </message>
    <message>
        <source>Deep well</source>
        <translation>Pozo hondo</translation>
    </message>
    <message>
        <source>Did you guide her, too?</source>
        <translation>¿También la guiaste a ella?</translation>
    </message>
    <message>
        <source>Does he ever crow?</source>
        <translation>¿Canta alguna vez?</translation>
    </message>
    <message>
        <source>Each gate wants the key of its colour.</source>
        <translation>Cada reja pide la llave de su color.</translation>
    </message>
    <message>
        <source>Every evening. And every morning it comes back.</source>
        <translation>Cada tarde. Y cada mañana vuelve.</translation>
    </message>
    <message>
        <source>Everything here is waiting for it to be warm again.</source>
        <translation>Aquí todo está esperando a que vuelva el calor.</translation>
    </message>
    <message>
        <source>Far off, a clock strikes six, and a cock crows.</source>
        <translation>A lo lejos, un reloj da las seis y canta un gallo.</translation>
    </message>
    <message>
        <source>Flooded grotto</source>
        <translation>Gruta inundada</translation>
    </message>
    <message>
        <source>Frostfall</source>
        <translation>La cascada helada</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>Glaciar</translation>
    </message>
    <message>
        <source>Go away. It is safe in here. If I let it out, it will set.</source>
        <translation>Vete. Aquí dentro está a salvo. Si lo dejo salir, se pondrá.</translation>
    </message>
    <message>
        <source>Good morning, both of you.</source>
        <translation>Buenos días a los dos.</translation>
    </message>
    <message>
        <source>Harvest moon</source>
        <translation>Luna de cosecha</translation>
    </message>
    <message>
        <source>He drew breath for it a hundred years ago. He is still holding it.</source>
        <translation>Tomó aire para cantar hace cien años. Aún lo está aguantando.</translation>
    </message>
    <message>
        <source>He hid it in his chest to keep it safe, and it burned him hollow.</source>
        <translation>Se lo escondió en el pecho para protegerlo, y lo quemó hasta dejarlo hueco.</translation>
    </message>
    <message>
        <source>He was six, and he cried at every sunset. He thought that each was the last.</source>
        <translation>Tenía seis años y lloraba con cada atardecer. Creía que cada uno era el último.</translation>
    </message>
    <message>
        <source>Hold down to dive.</source>
        <translation>Mantén abajo para bucear.</translation>
    </message>
    <message>
        <source>Hold jump to go higher.</source>
        <translation>Mantén el salto para subir más.</translation>
    </message>
    <message>
        <source>Hold jump to swim, and to leap from the water.</source>
        <translation>Mantén el salto para nadar y para salir del agua.</translation>
    </message>
    <message>
        <source>Hold towards a wall to slide, and jump to kick off.</source>
        <translation>Empuja contra una pared para deslizarte y salta para impulsarte.</translation>
    </message>
    <message>
        <source>I have guided eleven. I usually advise them to go home.</source>
        <translation>He guiado a once. Suelo aconsejarles que vuelvan a casa.</translation>
    </message>
    <message>
        <source>I like to see how things end.</source>
        <translation>Me gusta ver cómo acaban las cosas.</translation>
    </message>
    <message>
        <source>I wanted longer nights. So I told him how a sun is caught.</source>
        <translation>Yo quería noches más largas. Así que le conté cómo se atrapa un sol.</translation>
    </message>
    <message>
        <source>In between there is me. I am up all night anyway, and I know a great many stories.</source>
        <translation>Entretanto estoy yo. De todos modos paso la noche despierta, y sé muchísimos cuentos.</translation>
    </message>
    <message>
        <source>It digs coal for a fire that warms nobody.</source>
        <translation>Saca carbón para un fuego que no calienta a nadie.</translation>
    </message>
    <message>
        <source>It is going to go down again, isn&apos;t it?</source>
        <translation>Va a ponerse otra vez, ¿verdad?</translation>
    </message>
    <message>
        <source>It was only meant to be for one night.</source>
        <translation>Solo iba a ser por una noche.</translation>
    </message>
    <message>
        <source>Jump over a puffball, hold down and attack.</source>
        <translation>Salta sobre un vilano, mantén abajo y ataca.</translation>
    </message>
    <message>
        <source>Jump, and dash in the air to go further.</source>
        <translation>Salta y haz un esprint en el aire para llegar más lejos.</translation>
    </message>
    <message>
        <source>Let it charge into the wall, and strike it from behind.</source>
        <translation>Deja que embista contra la pared y golpéalo por detrás.</translation>
    </message>
    <message>
        <source>Look up before you bounce.</source>
        <translation>Mira arriba antes de rebotar.</translation>
    </message>
    <message>
        <source>Loud. All the other birds at once.</source>
        <translation>Ruidoso. Todos los demás pájaros a la vez.</translation>
    </message>
    <message>
        <source>Mind the ice.</source>
        <translation>Cuidado con el hielo.</translation>
    </message>
    <message>
        <source>Moonlit hillside</source>
        <translation>Ladera a la luz de la luna</translation>
    </message>
    <message>
        <source>Not all brambles are in your way. Some are the way.</source>
        <translation>No todas las zarzas cierran el camino. Algunas son el camino.</translation>
    </message>
    <message>
        <source>Old stone gives way. Keep going.</source>
        <translation>La piedra vieja cede. No te pares.</translation>
    </message>
    <message>
        <source>On ice, she is slow to start and slow to stop.</source>
        <translation>En el hielo cuesta arrancar y cuesta parar.</translation>
    </message>
    <message>
        <source>One swing of the sword clears brambles.</source>
        <translation>Un tajo de espada corta las zarzas.</translation>
    </message>
    <message>
        <source>Orange caps throw you high. Steer as you fly.</source>
        <translation>Las setas naranjas te lanzan muy alto. Dirígete en el aire.</translation>
    </message>
    <message>
        <source>Orla</source>
        <translation>Orla</translation>
    </message>
    <message>
        <source>Pink. Just as I remembered. Good night.</source>
        <translation>Rosa. Tal como lo recordaba. Buenas noches.</translation>
    </message>
    <message>
        <source>Puffball</source>
        <translation>Vilano</translation>
    </message>
    <message>
        <source>Rainy marsh</source>
        <translation>Pantano lluvioso</translation>
    </message>
    <message>
        <source>Ride the floats over the millrace.</source>
        <translation>Cruza el caz del molino sobre las balsas.</translation>
    </message>
    <message>
        <source>Save the second jump until you are under the spikes.</source>
        <translation>Guarda el segundo salto hasta pasar bajo los pinchos.</translation>
    </message>
    <message>
        <source>Small king</source>
        <translation>Rey niño</translation>
    </message>
    <message>
        <source>So that is where the fireflies went.</source>
        <translation>Así que ahí fueron a parar las luciérnagas.</translation>
    </message>
    <message>
        <source>Somebody took it. Somebody can give it back.</source>
        <translation>Alguien se lo llevó. Alguien puede devolverlo.</translation>
    </message>
    <message>
        <source>Spikes, too, are something to bounce on.</source>
        <translation>También se puede rebotar en los pinchos.</translation>
    </message>
    <message>
        <source>Starlit valley</source>
        <translation>Valle estrellado</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tormenta</translation>
    </message>
    <message>
        <source>Strike the light in his chest, when he tires.</source>
        <translation>Golpea la luz de su pecho cuando se canse.</translation>
    </message>
    <message>
        <source>Sunless citadel</source>
        <translation>Ciudadela sin sol</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>Take this feather. It is the first useful thing that I have given anyone.</source>
        <translation>Toma esta pluma. Es lo primero útil que le doy a alguien.</translation>
    </message>
    <message>
        <source>Thank you, Orla.</source>
        <translation>Gracias, Orla.</translation>
    </message>
    <message>
        <source>That was the last of the oil. When the lantern goes out, so does the wood.</source>
        <translation>Ese era el último aceite. Cuando se apague el farol, se apagará el bosque.</translation>
    </message>
    <message>
        <source>The Borer</source>
        <translation>El Taladro</translation>
    </message>
    <message>
        <source>The Broken Aqueduct</source>
        <translation>El acueducto roto</translation>
    </message>
    <message>
        <source>The Dry Well</source>
        <translation>El pozo seco</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>The Glutton</source>
        <translation>El Glotón</translation>
    </message>
    <message>
        <source>The Glutton&apos;s Mill</source>
        <translation>El molino del Glotón</translation>
    </message>
    <message>
        <source>The Hungry Furnace</source>
        <translation>El horno hambriento</translation>
    </message>
    <message>
        <source>The King</source>
        <translation>El Rey</translation>
    </message>
    <message>
        <source>The Last Lantern</source>
        <translation>El último farol</translation>
    </message>
    <message>
        <source>The Leviathan&apos;s Pool</source>
        <translation>La poza del leviatán</translation>
    </message>
    <message>
        <source>The Owl&apos;s Oak</source>
        <translation>El roble de la lechuza</translation>
    </message>
    <message>
        <source>The Stopped Clock</source>
        <translation>El reloj parado</translation>
    </message>
    <message>
        <source>The Sunken Knight</source>
        <translation>La caballera hundida</translation>
    </message>
    <message>
        <source>The Sunless Throne</source>
        <translation>El trono sin sol</translation>
    </message>
    <message>
        <source>The blue key lies below.</source>
        <translation>La llave azul está abajo.</translation>
    </message>
    <message>
        <source>The button holds the gate for six seconds.</source>
        <translation>El botón mantiene abierta la reja seis segundos.</translation>
    </message>
    <message>
        <source>The hollow armour cracks, and something very bright gets out.</source>
        <translation>La armadura hueca se agrieta y algo muy brillante se escapa.</translation>
    </message>
    <message>
        <source>The last knight who came this way. She left you her best trick.</source>
        <translation>La última caballera que pasó por aquí. Te dejó su mejor truco.</translation>
    </message>
    <message>
        <source>The sun has not risen for a hundred years.</source>
        <translation>Hace cien años que no sale el sol.</translation>
    </message>
    <message>
        <source>The sword can hurt him only while he is winded.</source>
        <translation>La espada solo lo hiere mientras está sin aliento.</translation>
    </message>
    <message>
        <source>The well is that way.</source>
        <translation>El pozo está por allí.</translation>
    </message>
    <message>
        <source>Then come to my oak. I know the way. I know it rather well.</source>
        <translation>Pues ven a mi roble. Conozco el camino. Lo conozco bastante bien.</translation>
    </message>
    <message>
        <source>Then we owe the world one minute.</source>
        <translation>Entonces le debemos un minuto al mundo.</translation>
    </message>
    <message>
        <source>Then you will help me get it out.</source>
        <translation>Entonces me ayudarás a sacarlo.</translation>
    </message>
    <message>
        <source>There is no hold on a wall of ice.</source>
        <translation>En una pared de hielo no hay agarre.</translation>
    </message>
    <message>
        <source>There, past the marsh and under the hills: the Hollow King&apos;s citadel.</source>
        <translation>Allí, tras el pantano y bajo las colinas: la ciudadela del Rey Hueco.</translation>
    </message>
    <message>
        <source>These blocks keep time. They glow before they change.</source>
        <translation>Estos bloques llevan el compás. Brillan antes de cambiar.</translation>
    </message>
    <message>
        <source>Too fast to run against? The lever turns it round.</source>
        <translation>¿Demasiado rápida para ir en contra? La palanca la invierte.</translation>
    </message>
    <message>
        <source>Treetops</source>
        <translation>Copas de los árboles</translation>
    </message>
    <message>
        <source>Weathercock Wall</source>
        <translation>La muralla de la veleta</translation>
    </message>
    <message>
        <source>What does he want with the sun?</source>
        <translation>¿Para qué quiere el sol?</translation>
    </message>
    <message>
        <source>What fills can be drained.</source>
        <translation>Lo que se llena puede vaciarse.</translation>
    </message>
    <message>
        <source>What was a sunrise like?</source>
        <translation>¿Cómo era un amanecer?</translation>
    </message>
    <message>
        <source>What was?</source>
        <translation>¿El qué?</translation>
    </message>
    <message>
        <source>Where pale lights grow, look twice.</source>
        <translation>Donde brillen luces pálidas, mira dos veces.</translation>
    </message>
    <message>
        <source>Who can say? Not I. Mind the rain.</source>
        <translation>¿Quién sabe? Yo no. Cuidado con la lluvia.</translation>
    </message>
    <message>
        <source>Why do you keep coming?</source>
        <translation>¿Por qué sigues viniendo?</translation>
    </message>
    <message>
        <source>Yes. It will.</source>
        <translation>Sí. Se pondrá.</translation>
    </message>
    <message>
        <source>You beat him. Nobody beats him.</source>
        <translation>Lo has vencido. Nadie lo vence.</translation>
    </message>
    <message>
        <source>You sound sorry.</source>
        <translation>Pareces sentirlo.</translation>
    </message>
    <message>
        <source>There is one way to make par, and it goes through a friend.</source>
        <translation>Hay una sola forma de hacer el par, y pasa a través de un amigo.</translation>
    </message>
    <message>
        <source>There is one way to make par, and it takes a shot at an enemy.</source>
        <translation>Hay una sola forma de hacer el par, y exige disparar a un enemigo.</translation>
    </message>
    <message>
        <source>There is one way to make par, and it takes a capture.</source>
        <translation>Hay una sola forma de hacer el par, y exige una captura.</translation>
    </message>
    <message>
        <source>There is one way to make par, and it needs a gate.</source>
        <translation>Hay una sola forma de hacer el par, y necesita una verja.</translation>
    </message>
    <message>
        <source>There is one way to make par, and it needs the portals.</source>
        <translation>Hay una sola forma de hacer el par, y necesita los portales.</translation>
    </message>
    <message>
        <source>There is one way to make par, and it takes a push.</source>
        <translation>Hay una sola forma de hacer el par, y exige un empujón.</translation>
    </message>
    <message>
        <source>A Good Shove</source>
        <translation>Un buen empujón</translation>
    </message>
    <message>
        <source>A block on a plate holds the door for good. Mind the order of your pushes: nothing can be pulled.</source>
        <translation>Un bloque sobre la placa mantiene la puerta abierta. Cuida el orden de los empujones: nada se puede arrastrar.</translation>
    </message>
    <message>
        <source>A block takes air as a wall does. Push it once, and the corner becomes a trap.</source>
        <translation>Un bloque quita el aire igual que una pared. Empújalo una vez y el rincón se vuelve una trampa.</translation>
    </message>
    <message>
        <source>A door is open while something stands on its plate. Start a walk from the plate, with enough steps to get through.</source>
        <translation>Una puerta está abierta mientras algo pisa su placa. Empieza a andar desde la placa, con pasos suficientes para cruzar.</translation>
    </message>
    <message>
        <source>A gate gives no air to the wrong colour, but it is a fine place to put the right one.</source>
        <translation>Una verja no da aire al color equivocado, pero es un buen sitio para poner al correcto.</translation>
    </message>
    <message>
        <source>A gate lets in only its own colour. The nearest tile is the wrong one.</source>
        <translation>Una verja solo deja pasar a su color. La baldosa más cercana es la equivocada.</translation>
    </message>
    <message>
        <source>A large shot at a small enemy leaves the difference behind. You can wear that down one unit at a time.</source>
        <translation>Un disparo grande contra un enemigo pequeño deja la diferencia. Puedes desgastarla unidad a unidad.</translation>
    </message>
    <message>
        <source>A mob of size 1 sees four cells and walks two. Use that to draw one into a dead end and capture it. In its colour, you can pass the rest.</source>
        <translation>Un mob de tamaño 1 ve cuatro casillas y anda dos. Úsalo para atraer a uno a un callejón y capturarlo. Con su color puedes pasar a los demás.</translation>
    </message>
    <message>
        <source>A mob that sees nothing to chase drifts up, or else left. Step out of its sight, and watch the lines.</source>
        <translation>Un mob que no ve nada que perseguir vaga hacia arriba o, si no, a la izquierda. Sal de su vista y mira las líneas.</translation>
    </message>
    <message>
        <source>A mob with no free cell beside it is captured, and turns into a tile. While you are gray, your own cell is not free.</source>
        <translation>Un mob sin casilla libre al lado es capturado y se vuelve baldosa. Mientras eres gris, tu casilla no está libre.</translation>
    </message>
    <message>
        <source>A shot that lands on its own colour joins that mob. Feed it until it is as large as the tile.</source>
        <translation>Un disparo que cae sobre su propio color se une a ese mob. Aliméntalo hasta que iguale a la baldosa.</translation>
    </message>
    <message>
        <source>A tall tile gives you all that it is worth. With two units, one clears the way and the other carries you home.</source>
        <translation>Una baldosa alta te da todo lo que vale. Con dos unidades, una despeja el camino y la otra te lleva a la meta.</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Among Friends</source>
        <translation>Entre amigos</translation>
    </message>
    <message>
        <source>An arrow can be crossed only the way that it points. That holds for mobs too, so it can keep one off you.</source>
        <translation>Una flecha solo se cruza en su sentido. También vale para los mobs, así que puede mantener a uno lejos de ti.</translation>
    </message>
    <message>
        <source>Behind You</source>
        <translation>A tu espalda</translation>
    </message>
    <message>
        <source>Borrow a Colour</source>
        <translation>Un color prestado</translation>
    </message>
    <message>
        <source>Both Keys</source>
        <translation>Las dos llaves</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Albañil</translation>
    </message>
    <message>
        <source>Catch a mob at one portal, and your own shot at the other. Each gives you one more long stride.</source>
        <translation>Atrapa a un mob en un portal y tu disparo en el otro. Cada uno te da otra zancada.</translation>
    </message>
    <message>
        <source>Catch one large mob in the passage. In its colour you can use the gate, and close the last gap from there.</source>
        <translation>Atrapa a un mob grande en el pasillo. Con su color puedes usar la verja y cerrar desde allí el último hueco.</translation>
    </message>
    <message>
        <source>Clearing the Way</source>
        <translation>Abrir paso</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Come and Get Me</source>
        <translation>Ven a por mí</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Acorralado</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>Peso muerto</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>Señuelo</translation>
    </message>
    <message>
        <source>Do not go out to meet them. Let the first come to you in the corridor, and the rest will crowd each other to death.</source>
        <translation>No salgas a su encuentro. Deja que el primero venga a ti por el pasillo, y los demás se asfixiarán entre sí.</translation>
    </message>
    <message>
        <source>Draw the guards down to the plate, and they will hold the door while you use their passage.</source>
        <translation>Atrae a los guardias hasta la placa y te sujetarán la puerta mientras usas su pasillo.</translation>
    </message>
    <message>
        <source>Each mob that you capture on the way down is the colour for the next stretch.</source>
        <translation>Cada mob que capturas al bajar es el color para el tramo siguiente.</translation>
    </message>
    <message>
        <source>Each tile alone leaves you gray before the gate. Take them in the right order, and catch one more in between.</source>
        <translation>Cada baldosa por sí sola te deja gris antes de la verja. Tómalas en el orden justo y atrapa otra entre medias.</translation>
    </message>
    <message>
        <source>Equal and Opposite</source>
        <translation>Igual y opuesto</translation>
    </message>
    <message>
        <source>Every mob hunts gray. Spend your colour where the guard can see you, and it will leave its post.</source>
        <translation>Todos los mobs cazan al gris. Gasta tu color donde el guardia te vea, y dejará su puesto.</translation>
    </message>
    <message>
        <source>Exchange Office</source>
        <translation>Casa de cambio</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>Extras</translation>
    </message>
    <message>
        <source>Fatten It Up</source>
        <translation>A engordar</translation>
    </message>
    <message>
        <source>Fetch the colour first. The push comes last, and shuts the trap as it goes.</source>
        <translation>Ve primero a por el color. El empujón va al final, y cierra la trampa de paso.</translation>
    </message>
    <message>
        <source>From the Other Side</source>
        <translation>Por el otro lado</translation>
    </message>
    <message>
        <source>Gleaning</source>
        <translation>Espigar</translation>
    </message>
    <message>
        <source>Gray walks two steps a turn. Stop on the coloured tile, and with its colour you walk four.</source>
        <translation>El gris da dos pasos por turno. Detente en la baldosa de color, y con su color darás cuatro.</translation>
    </message>
    <message>
        <source>Hand to Mouth</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>Heavy Lifting</source>
        <translation>Trabajo pesado</translation>
    </message>
    <message>
        <source>Hop between the portals until the crowd has left the tile. Then both marks can be filled at the wall.</source>
        <translation>Salta entre los portales hasta que la multitud deje la baldosa. Entonces podrás llenar las dos marcas junto a la pared.</translation>
    </message>
    <message>
        <source>Into the Corner</source>
        <translation>Al rincón</translation>
    </message>
    <message>
        <source>Lead the big one out before you touch the tile. Then your small shots can be the walls of its trap.</source>
        <translation>Saca al grande antes de tocar la baldosa. Así tus disparos pequeños serán las paredes de su trampa.</translation>
    </message>
    <message>
        <source>Lead them away from the tile, and take it. Then push the block along the wall, and gather them all behind you.</source>
        <translation>Aléjalos de la baldosa y tómala. Luego empuja el bloque junto a la pared y reúnelos a todos detrás de ti.</translation>
    </message>
    <message>
        <source>Leave the tile for last. First walk the flock round the bottom, until the odd one out is on its mark.</source>
        <translation>Deja la baldosa para el final. Primero pasea al rebaño por abajo, hasta que el distinto quede en su marca.</translation>
    </message>
    <message>
        <source>Let Them Out</source>
        <translation>Déjalos salir</translation>
    </message>
    <message>
        <source>Lost Interest</source>
        <translation>Sin interés</translation>
    </message>
    <message>
        <source>Mind the Door</source>
        <translation>Cuidado con la puerta</translation>
    </message>
    <message>
        <source>Mobs cannot walk through their enemies. Let one side hold up the other while you slip by.</source>
        <translation>Los mobs no atraviesan a sus enemigos. Deja que un bando frene al otro mientras te escurres.</translation>
    </message>
    <message>
        <source>Mobs go for where you are, as the crow flies. Vanish through the portal, and come back behind them.</source>
        <translation>Los mobs van hacia ti en línea recta. Desaparece por el portal y vuelve por su espalda.</translation>
    </message>
    <message>
        <source>Mobs of one colour that touch share their air, and fall together. Leave a trail of small ones.</source>
        <translation>Los mobs de un color que se tocan comparten el aire y caen juntos. Deja un rastro de pequeños.</translation>
    </message>
    <message>
        <source>Move the block so that the mobs can move. One of them will end up on the plate, if you feed it there.</source>
        <translation>Mueve el bloque para que los mobs se muevan. Uno acabará en la placa, si lo alimentas allí.</translation>
    </message>
    <message>
        <source>Moving Wall</source>
        <translation>Pared móvil</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>Puerta con puerta</translation>
    </message>
    <message>
        <source>Night Shift</source>
        <translation>Turno de noche</translation>
    </message>
    <message>
        <source>No Tile in Sight</source>
        <translation>Ni una baldosa</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Sin vuelta atrás</translation>
    </message>
    <message>
        <source>Nothing here is yours until you catch it. The corner by the start is the place to wait.</source>
        <translation>Aquí nada es tuyo hasta que lo atrapas. El rincón junto a la salida es el sitio para esperar.</translation>
    </message>
    <message>
        <source>Now You See Me</source>
        <translation>Visto y no visto</translation>
    </message>
    <message>
        <source>One Heap</source>
        <translation>Un solo montón</translation>
    </message>
    <message>
        <source>One block is in your way, and the other makes room. The colour for the mark comes from your own first shot.</source>
        <translation>Un bloque te estorba y el otro hace sitio. El color para la marca sale de tu primer disparo.</translation>
    </message>
    <message>
        <source>One cell can be a trap twice. Change colour there until you hold enough to start from the plate.</source>
        <translation>Una casilla puede ser trampa dos veces. Cambia allí de color hasta llevar lo justo para partir de la placa.</translation>
    </message>
    <message>
        <source>One mob to feed, one to walk through and one to shoot. You have just enough for all three.</source>
        <translation>Un mob que alimentar, otro que atravesar y otro al que disparar. Tienes lo justo para los tres.</translation>
    </message>
    <message>
        <source>One narrow passage can be a trap three times over, for either colour.</source>
        <translation>Un pasillo estrecho puede servir de trampa tres veces, para cualquiera de los colores.</translation>
    </message>
    <message>
        <source>One unit will not get you through the guards. Capture your last shot, and you have it back where you need it.</source>
        <translation>Una unidad no basta para pasar a los guardias. Captura tu último disparo y la recuperas donde la necesitas.</translation>
    </message>
    <message>
        <source>Only a capture makes a tile. Fire a mob of the right colour into the marked cell, and be the one who shuts it in.</source>
        <translation>Solo una captura crea una baldosa. Dispara un mob del color justo a la casilla marcada y enciérralo tú.</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Paciencia</translation>
    </message>
    <message>
        <source>Push the block the whole length of the shaft, and leave a mob behind you to stand on the plate.</source>
        <translation>Empuja el bloque a lo largo de todo el pozo y deja atrás un mob que pise la placa.</translation>
    </message>
    <message>
        <source>Put all that you can into one mob and smother it. The dead end will see to what is left.</source>
        <translation>Mete todo lo que puedas en un mob y asfíxialo. El callejón se encargará del resto.</translation>
    </message>
    <message>
        <source>Rearguard</source>
        <translation>Retaguardia</translation>
    </message>
    <message>
        <source>Recycling</source>
        <translation>Reciclaje</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relevos</translation>
    </message>
    <message>
        <source>Revolving Door</source>
        <translation>Puerta giratoria</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Rotonda</translation>
    </message>
    <message>
        <source>Running Low</source>
        <translation>En reserva</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>Segundo aliento</translation>
    </message>
    <message>
        <source>Seed Corn</source>
        <translation>Simiente</translation>
    </message>
    <message>
        <source>Shared Fate</source>
        <translation>Destino común</translation>
    </message>
    <message>
        <source>Shell Game</source>
        <translation>Trileros</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>Pastor</translation>
    </message>
    <message>
        <source>Shut Out</source>
        <translation>Sin entrada</translation>
    </message>
    <message>
        <source>Size is no defence against capture. Pour the shots that you do not want into the big one, and smother it once.</source>
        <translation>El tamaño no protege de la captura. Vierte en el grande los disparos que te sobran y asfíxialo de una vez.</translation>
    </message>
    <message>
        <source>Something from Nothing</source>
        <translation>Algo de la nada</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>Entrega especial</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Piedra a piedra</translation>
    </message>
    <message>
        <source>Taking a colour fires its opposite, and opposite mobs of one size cancel. Bring the mob beside the tile first.</source>
        <translation>Tomar un color dispara su opuesto, y los mobs opuestos de igual tamaño se anulan. Lleva antes al mob junto a la baldosa.</translation>
    </message>
    <message>
        <source>The Alcove</source>
        <translation>La alcoba</translation>
    </message>
    <message>
        <source>The Chimney</source>
        <translation>La chimenea</translation>
    </message>
    <message>
        <source>The Doorman</source>
        <translation>El portero</translation>
    </message>
    <message>
        <source>The Gatehouse</source>
        <translation>La garita</translation>
    </message>
    <message>
        <source>The Long Game</source>
        <translation>La partida larga</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation>El camino largo</translation>
    </message>
    <message>
        <source>The Password</source>
        <translation>La contraseña</translation>
    </message>
    <message>
        <source>The Piston</source>
        <translation>El pistón</translation>
    </message>
    <message>
        <source>The Remainder</source>
        <translation>El resto</translation>
    </message>
    <message>
        <source>The Siege</source>
        <translation>El asedio</translation>
    </message>
    <message>
        <source>The Sweeper</source>
        <translation>La escoba</translation>
    </message>
    <message>
        <source>The Workshop</source>
        <translation>El taller</translation>
    </message>
    <message>
        <source>The arrow closes the short way to the corner, for you and for them. Go round, and bring a shot with you.</source>
        <translation>La flecha cierra el atajo al rincón, para ti y para ellos. Da la vuelta y lleva un disparo contigo.</translation>
    </message>
    <message>
        <source>The block is between you and the portal&apos;s corner. Move it, and catch what follows you for the journey.</source>
        <translation>El bloque se interpone entre tú y el rincón del portal. Muévelo y atrapa para el viaje a quien te siga.</translation>
    </message>
    <message>
        <source>The block will never reach the plate. Push it anyway, to get at the tile, and leave the plate to a mob.</source>
        <translation>El bloque nunca llegará a la placa. Empújalo de todos modos, para alcanzar la baldosa, y deja la placa a un mob.</translation>
    </message>
    <message>
        <source>The door needs a mob on the far plate, and you have one unit. In the corner, shots can be captured and taken again until you have enough.</source>
        <translation>La puerta necesita un mob en la placa lejana, y tienes una unidad. En el rincón puedes capturar tus disparos y volver a tomarlos hasta tener bastante.</translation>
    </message>
    <message>
        <source>The gate wants one light unit of its colour, and nothing in the way. Make it in the top row before you leave.</source>
        <translation>La verja pide una sola unidad de su color y nada por medio. Fabrícala en la fila de arriba antes de irte.</translation>
    </message>
    <message>
        <source>The guards can come through the arrow, but not go back. Let them commit, and then go the long way.</source>
        <translation>Los guardias pueden cruzar la flecha, pero no volver. Deja que se decidan y luego da el rodeo.</translation>
    </message>
    <message>
        <source>The marked cells must end up blank, so take both tiles. The one behind your friend is easiest while you match it.</source>
        <translation>Las casillas marcadas deben quedar vacías, así que toma las dos baldosas. La que está tras tu amigo es más fácil mientras llevas su color.</translation>
    </message>
    <message>
        <source>The only tile is the wrong colour for the gate. But taking it fires the right one.</source>
        <translation>La única baldosa no es del color de la verja. Pero al tomarla dispara el correcto.</translation>
    </message>
    <message>
        <source>The plate is a long way from the door. Leave a mob of your own making to mind it.</source>
        <translation>La placa queda lejos de la puerta. Deja a un mob de tu cosecha para que la cuide.</translation>
    </message>
    <message>
        <source>The way out is full of one colour, and the tiles are all the other. Capture a guard, and wear it.</source>
        <translation>La salida está llena de un color, y las baldosas son todas del otro. Captura a un guardia y póntelo.</translation>
    </message>
    <message>
        <source>There is no colour to take until you make one. Catch one mob, and use it to catch the other on the mark.</source>
        <translation>No hay color que tomar hasta que lo crees. Atrapa a un mob y úsalo para atrapar al otro en la marca.</translation>
    </message>
    <message>
        <source>There is one tile, and it is in the wrong place. Spend it in the dead end, and it comes back as more tiles.</source>
        <translation>Hay una baldosa, y está donde no debe. Gástala en el callejón y volverá convertida en más baldosas.</translation>
    </message>
    <message>
        <source>This mob is too large to shoot down. But mobs with no free cell beside them are captured, and your own cell is not free unless you hold their colour.</source>
        <translation>Este mob es demasiado grande para derribarlo. Pero los mobs sin casilla libre al lado son capturados, y la tuya no está libre salvo que lleves su color.</translation>
    </message>
    <message>
        <source>Too Big to Shoot</source>
        <translation>Demasiado grande</translation>
    </message>
    <message>
        <source>Turncoat</source>
        <translation>Chaquetero</translation>
    </message>
    <message>
        <source>Two Blocks</source>
        <translation>Dos bloques</translation>
    </message>
    <message>
        <source>Two portals that look alike are one step apart. Walk onto one, and the other is beside you.</source>
        <translation>Dos portales iguales están a un paso. Pisa uno y tendrás el otro al lado.</translation>
    </message>
    <message>
        <source>Two to Spend</source>
        <translation>Dos para gastar</translation>
    </message>
    <message>
        <source>Walk straight into a block to push it one cell. Then draw the guard out of the way that you have opened.</source>
        <translation>Camina derecho contra un bloque para empujarlo una casilla. Luego aparta al guardia del camino que has abierto.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>You cannot be on the plate and at the door. A mob can stand on it for you, and idle mobs drift up and left.</source>
        <translation>No puedes estar en la placa y en la puerta. Un mob puede pisarla por ti, y los ociosos vagan hacia arriba y a la izquierda.</translation>
    </message>
    <message>
        <source>You must still hold the gate&apos;s colour when you get there. Top up on the way, from a shot of your own.</source>
        <translation>Debes seguir llevando el color de la verja al llegar. Repón por el camino con un disparo tuyo.</translation>
    </message>
    <message>
        <source>You need the other colour, and to reach the mark with a shot to spare. Change it down here, and take the portal home.</source>
        <translation>Necesitas el otro color y llegar a la marca con un disparo de sobra. Cámbialo aquí abajo y vuelve por el portal.</translation>
    </message>
    <message>
        <source>You never hold more than one unit, and must still have it at the gate. Keep capturing what you spend.</source>
        <translation>Nunca llevas más de una unidad, y debes tenerla al llegar a la verja. Sigue capturando lo que gastas.</translation>
    </message>
    <message>
        <source>You walk straight through mobs of the colour that you hold. Holding less, you walk further.</source>
        <translation>Atraviesas a los mobs del color que llevas. Cuanto menos llevas, más lejos llegas.</translation>
    </message>
    <message>
        <source>Your own shot can be captured too. Then it is a tile, and you can take it again.</source>
        <translation>Tu propio disparo también puede ser capturado. Entonces es una baldosa, y puedes volver a tomarla.</translation>
    </message>
    <message>
        <source>A shot that hits nothing becomes a mob, and can block you. Draw the guard out first. Then take the tile, and turn the aim away from your path.</source>
        <translation>Un disparo que no da en nada se vuelve un mob y puede bloquearte. Saca primero al guardia. Luego toma la baldosa y apunta lejos de tu camino.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>New Tileset from an I&amp;mage…</source>
        <translation>Nuevo tileset desde una i&amp;magen…</translation>
    </message>
    <message>
        <source>&amp;Add a Tileset File…</source>
        <translation>&amp;Añadir un archivo de tileset…</translation>
    </message>
    <message>
        <source>&amp;Locate a Missing File…</source>
        <translation>&amp;Localizar un archivo perdido…</translation>
    </message>
    <message>
        <source>Remo&amp;ve This Tileset</source>
        <translation>&amp;Quitar este tileset</translation>
    </message>
    <message>
        <source>&amp;Export as PNG…</source>
        <translation>&amp;Exportar como PNG…</translation>
    </message>
    <message>
        <source>New Tileset from an Image</source>
        <translation>Nuevo tileset desde una imagen</translation>
    </message>
    <message>
        <source>Add a Tileset</source>
        <translation>Añadir un tileset</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj *.json)</source>
        <translation>Tilesets de Tiled (*.tsx *.tsj *.json)</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>Añadir un tileset</translation>
    </message>
    <message>
        <source>Every tileset, image and template of this map is there.</source>
        <translation>No falta ningún tileset, imagen ni plantilla de este mapa.</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Localizar %1</translation>
    </message>
    <message>
        <source>Files of its kind (*.%1);;All files (*)</source>
        <translation>Archivos de su tipo (*.%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Locate a file</source>
        <translation>Localizar un archivo</translation>
    </message>
    <message>
        <source>Remove the tileset &quot;%1&quot; from this map?</source>
        <translation>¿Quitar el tileset &quot;%1&quot; de este mapa?</translation>
    </message>
    <message>
        <source>Every tile and object that uses it goes too.</source>
        <translation>También se quitarán las baldosas y los objetos que lo usan.</translation>
    </message>
    <message>
        <source>Remove a tileset</source>
        <translation>Quitar un tileset</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>Exportar como PNG</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Exporting the picture…</source>
        <translation>Exportando la imagen…</translation>
    </message>
    <message>
        <source>Exported %1 × %2 pixels to %3</source>
        <translation>Se exportaron %1 × %2 píxeles a %3</translation>
    </message>
    <message>
        <source>is used by this map, and is not overwritten</source>
        <translation>lo usa este mapa y no se sobrescribe</translation>
    </message>
    <message>
        <source>Edit This &amp;Tileset</source>
        <translation>Editar este &amp;tileset</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>Añadir «%1»</translation>
    </message>
    <message>
        <source>That file cannot be used.</source>
        <translation>No se puede usar ese archivo.</translation>
    </message>
    <message>
        <source>This tileset is part of the map. Its tiles are edited on the Tile page.</source>
        <translation>Este tileset forma parte del mapa. Sus baldosas se editan en la página Baldosa.</translation>
    </message>
    <message>
        <source>Save the map first, which copies this tileset into your project.</source>
        <translation>Guarda antes el mapa: así este tileset se copia en tu proyecto.</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Create for %1</source>
        <translation>Crear para %1</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Three games to play, and to make your own</source>
        <translation>Tres juegos para jugar y hacer tuyos</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>Editores</translation>
    </message>
    <message>
        <source>Editors (%1 open)</source>
        <translation>Editores (abiertos: %1)</translation>
    </message>
    <message>
        <source>Turn Sound On</source>
        <translation>Activar sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
</context>
<context>
    <name>LayerCommands</name>
    <message>
        <source>&amp;New Layer</source>
        <translation>&amp;Nueva capa</translation>
    </message>
    <message>
        <source>&amp;Tile Layer</source>
        <translation>Capa de &amp;baldosas</translation>
    </message>
    <message>
        <source>&amp;Object Layer</source>
        <translation>Capa de &amp;objetos</translation>
    </message>
    <message>
        <source>&amp;Image Layer…</source>
        <translation>Capa de &amp;imagen…</translation>
    </message>
    <message>
        <source>&amp;Group Layer</source>
        <translation>Capa de &amp;grupo</translation>
    </message>
    <message>
        <source>&amp;Raise the Layer</source>
        <translation>&amp;Subir la capa</translation>
    </message>
    <message>
        <source>&amp;Lower the Layer</source>
        <translation>&amp;Bajar la capa</translation>
    </message>
    <message>
        <source>&amp;Duplicate the Layer</source>
        <translation>&amp;Duplicar la capa</translation>
    </message>
    <message>
        <source>&amp;Group the Layer</source>
        <translation>&amp;Agrupar la capa</translation>
    </message>
    <message>
        <source>&amp;Ungroup the Layer</source>
        <translation>Desa&amp;grupar la capa</translation>
    </message>
    <message>
        <source>Re&amp;move the Layer</source>
        <translation>&amp;Quitar la capa</translation>
    </message>
    <message>
        <source>Show or &amp;Hide the Layer</source>
        <translation>&amp;Mostrar u ocultar la capa</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock the Layer</source>
        <translation>B&amp;loquear o desbloquear la capa</translation>
    </message>
    <message>
        <source>Go to the Layer &amp;Above</source>
        <translation>Ir a la capa s&amp;uperior</translation>
    </message>
    <message>
        <source>Go to the Layer &amp;Below</source>
        <translation>Ir a la capa &amp;inferior</translation>
    </message>
    <message>
        <source>Choose the Layer&apos;s Image</source>
        <translation>Elegir la imagen de la capa</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Añadir una capa</translation>
    </message>
    <message>
        <source>Change the image</source>
        <translation>Cambiar la imagen</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Games and projects</source>
        <translation>Juegos y proyectos</translation>
    </message>
    <message>
        <source>Your files</source>
        <translation>Tus archivos</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Nuevo proyecto…</translation>
    </message>
    <message>
        <source>Make a game of your own with New Project, or drop a friend&apos;s .tcgame file here to play it.</source>
        <translation>Crea tu propio juego con Nuevo proyecto, o suelta aquí el archivo .tcgame de otra persona para jugarlo.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
</context>
<context>
    <name>ListPanel</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
</context>
<context>
    <name>PrefabCommands</name>
    <message>
        <source>Save the Selection as a &amp;Prefab…</source>
        <translation>Guardar la selección como &amp;prefabricado…</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún no hay</translation>
    </message>
    <message>
        <source>Edit a Prefab</source>
        <translation>Editar un prefabricado</translation>
    </message>
    <message>
        <source>Delete a Prefab</source>
        <translation>Eliminar un prefabricado</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Prefabricados</translation>
    </message>
    <message>
        <source>Select some tiles (R) or objects (S) first.</source>
        <translation>Selecciona primero baldosas (R) u objetos (S).</translation>
    </message>
    <message>
        <source>A prefab can have at most 128 × 128 cells.</source>
        <translation>Un prefabricado puede tener como máximo 128 × 128 casillas.</translation>
    </message>
    <message>
        <source>Save as a Prefab</source>
        <translation>Guardar como prefabricado</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Prefabricado</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now in the palette, under Prefabs.</source>
        <translation>«%1» ya está en la paleta, en Prefabricados.</translation>
    </message>
    <message>
        <source>Delete the prefab &quot;%1&quot;?</source>
        <translation>¿Eliminar el prefabricado «%1»?</translation>
    </message>
    <message>
        <source>What you have placed with it stays.</source>
        <translation>Lo que hayas colocado con él se queda.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted.</source>
        <translation>No se puede eliminar «%1».</translation>
    </message>
</context>
<context>
    <name>PropertyForm</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Other properties</source>
        <translation>Otras propiedades</translation>
    </message>
    <message>
        <source>Add a Property…</source>
        <translation>Añadir propiedad…</translation>
    </message>
    <message>
        <source>Remove this property</source>
        <translation>Quitar esta propiedad</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Número entero</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>Verdadero o falso</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Object id</source>
        <translation>Id de objeto</translation>
    </message>
    <message>
        <source>Add a Property</source>
        <translation>Añadir propiedad</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>&amp;Invertir la selección</translation>
    </message>
    <message>
        <source>&amp;Duplicate Objects</source>
        <translation>&amp;Duplicar objetos</translation>
    </message>
    <message>
        <source>Bring Objects to the Fron&amp;t</source>
        <translation>Traer objetos al &amp;frente</translation>
    </message>
    <message>
        <source>Send Objects to the &amp;Back</source>
        <translation>Enviar objetos al f&amp;ondo</translation>
    </message>
    <message>
        <source>Select some tiles (R) or objects (S) first.</source>
        <translation>Selecciona primero baldosas (R) u objetos (S).</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation>El portapapeles no contiene baldosas ni objetos.</translation>
    </message>
    <message>
        <source>Delete objects</source>
        <translation>Eliminar objetos</translation>
    </message>
    <message>
        <source>Delete tiles</source>
        <translation>Eliminar baldosas</translation>
    </message>
    <message>
        <source>Flip objects</source>
        <translation>Voltear objetos</translation>
    </message>
    <message>
        <source>Rotate objects</source>
        <translation>Girar objetos</translation>
    </message>
    <message>
        <source>Duplicate objects</source>
        <translation>Duplicar objetos</translation>
    </message>
    <message>
        <source>Reorder objects</source>
        <translation>Reordenar objetos</translation>
    </message>
    <message>
        <source>R&amp;ows and Columns</source>
        <translation>Filas y c&amp;olumnas</translation>
    </message>
    <message>
        <source>Insert &amp;Columns</source>
        <translation>Insertar &amp;columnas</translation>
    </message>
    <message>
        <source>Insert &amp;Rows</source>
        <translation>Insertar &amp;filas</translation>
    </message>
    <message>
        <source>&amp;Delete Columns</source>
        <translation>&amp;Eliminar columnas</translation>
    </message>
    <message>
        <source>D&amp;elete Rows</source>
        <translation>E&amp;liminar filas</translation>
    </message>
    <message>
        <source>Select some cells (R) in those rows or columns first.</source>
        <translation>Selecciona primero algunas casillas (R) de esas filas o columnas.</translation>
    </message>
    <message>
        <source>The map cannot be made that large.</source>
        <translation>El mapa no puede ser tan grande.</translation>
    </message>
    <message>
        <source>Insert columns</source>
        <translation>Insertar columnas</translation>
    </message>
    <message>
        <source>Insert rows</source>
        <translation>Insertar filas</translation>
    </message>
    <message>
        <source>The map must keep at least one row and one column.</source>
        <translation>El mapa debe conservar al menos una fila y una columna.</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>Eliminar columnas</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Eliminar filas</translation>
    </message>
</context>
<context>
    <name>ShelfCard</name>
    <message>
        <source>Play %1</source>
        <translation>Jugar a %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Drag to add the shape as an object. Right-click removes an object.</source>
        <translation>Arrastra para añadir la forma como objeto. El clic derecho quita un objeto.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Click to place what is chosen in the palette. Right-click removes it.</source>
        <translation>Haz clic para colocar lo elegido en la paleta. El clic derecho lo quita.</translation>
    </message>
    <message>
        <source>Add a Rectangle</source>
        <translation>Añadir rectángulo</translation>
    </message>
    <message>
        <source>Add an Ellipse</source>
        <translation>Añadir elipse</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Añadir punto</translation>
    </message>
    <message>
        <source>Click to add a point.</source>
        <translation>Haz clic para añadir un punto.</translation>
    </message>
    <message>
        <source>Add a Path</source>
        <translation>Añadir ruta</translation>
    </message>
    <message>
        <source>Click each point. Enter or right-click ends the path; a click on its first point closes it.</source>
        <translation>Haz clic en cada punto. Intro o clic derecho termina la ruta; un clic en su primer punto la cierra.</translation>
    </message>
    <message>
        <source>Add a Tile Object</source>
        <translation>Añadir objeto de baldosa</translation>
    </message>
    <message>
        <source>Click to add the chosen tile as an object, which can be moved and resized freely.</source>
        <translation>Haz clic para añadir la baldosa elegida como objeto, que se puede mover y redimensionar libremente.</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Seleccionar objetos</translation>
    </message>
    <message>
        <source>Click or drag a box to select objects; Shift adds. Drag to move, or a handle to resize. Ctrl turns snapping over.</source>
        <translation>Haz clic o traza un recuadro para seleccionar; Mayús añade. Arrastra para mover, o un tirador para redimensionar. Ctrl invierte el ajuste.</translation>
    </message>
    <message>
        <source>Drag to fill the shape. Shift keeps it regular; Ctrl paints only its rim.</source>
        <translation>Arrastra para rellenar la forma. Mayús la hace regular; Ctrl pinta solo el borde.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Click or drag to paint. Right-click or right-drag picks tiles; Shift+click draws a line.</source>
        <translation>Haz clic o arrastra para pintar. El botón derecho toma baldosas; Mayús+clic traza una línea.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Drag to paint terrain; its edges and corners follow. The right button takes it away.</source>
        <translation>Arrastra para pintar terreno; los bordes y esquinas se adaptan. El botón derecho lo quita.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Click to fill the like cells that touch. Shift+click fills the selection.</source>
        <translation>Haz clic para rellenar las casillas iguales contiguas. Mayús+clic rellena la selección.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Drag to paint a line. Shift keeps it straight or diagonal.</source>
        <translation>Arrastra para pintar una línea. Mayús la mantiene recta o diagonal.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Drag to erase the current layer&apos;s tiles or objects. Right-drag erases a rectangle of tiles.</source>
        <translation>Arrastra para borrar baldosas u objetos de la capa actual. Con el botón derecho borras un rectángulo de baldosas.</translation>
    </message>
    <message>
        <source>Edit a Path</source>
        <translation>Editar ruta</translation>
    </message>
    <message>
        <source>Click a path, then drag its points. Double-click adds a point; right-click removes one.</source>
        <translation>Haz clic en una ruta y arrastra sus puntos. El doble clic añade un punto; el clic derecho lo quita.</translation>
    </message>
    <message>
        <source>Shift adds, Ctrl subtracts, right-click selects nothing.</source>
        <translation>Mayús añade, Ctrl resta y el clic derecho deselecciona.</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>Seleccionar casillas</translation>
    </message>
    <message>
        <source>Drag to select cells.</source>
        <translation>Arrastra para seleccionar casillas.</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Varita mágica</translation>
    </message>
    <message>
        <source>Click to select the like cells that touch.</source>
        <translation>Haz clic para seleccionar las casillas iguales contiguas.</translation>
    </message>
    <message>
        <source>Select Same Tile</source>
        <translation>Seleccionar misma baldosa</translation>
    </message>
    <message>
        <source>Click to select every cell with that tile.</source>
        <translation>Haz clic para seleccionar todas las casillas con esa baldosa.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Remove an object</source>
        <translation>Quitar un objeto</translation>
    </message>
    <message>
        <source>Move objects</source>
        <translation>Mover objetos</translation>
    </message>
    <message>
        <source>Resize an object</source>
        <translation>Redimensionar un objeto</translation>
    </message>
    <message>
        <source>Choose a tile in the palette first.</source>
        <translation>Elige primero una baldosa en la paleta.</translation>
    </message>
    <message>
        <source>No tileset of this map has a terrain (a Wang set).</source>
        <translation>Ningún tileset de este mapa tiene un terreno (un conjunto Wang).</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Añadir un punto</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Quitar un punto</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>Mover un punto</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys, to move the selected cells or else the whole layer. Shift takes every layer and the objects.</source>
        <translation>Arrastra o usa las flechas para mover las casillas seleccionadas o, si no hay, toda la capa. Con Mayús, todas las capas y los objetos.</translation>
    </message>
    <message>
        <source>Place a prefab</source>
        <translation>Colocar un prefabricado</translation>
    </message>
</context>
<context>
    <name>ToolBox</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
</context>
<context>
    <name>Tricade</name>
    <message>
        <source>Interloper</source>
        <translation>Interloper</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Mapas</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Rule Lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>Un jugador</translation>
    </message>
    <message>
        <source>Two, racing</source>
        <translation>Dos, en carrera</translation>
    </message>
    <message>
        <source>Colours: %1</source>
        <translation>Colores: %1</translation>
    </message>
    <message>
        <source>Seed: any</source>
        <translation>Semilla: al azar</translation>
    </message>
    <message>
        <source>The same seed gives the same Descent. Paste a friend&apos;s here.</source>
        <translation>La misma semilla da el mismo Descenso. Pega aquí la de un amigo.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Your project cannot be opened.</source>
        <translation>No se puede abrir tu proyecto.</translation>
    </message>
    <message>
        <source>Down a new board</source>
        <translation>Baja por un tablero nuevo</translation>
    </message>
    <message>
        <source>Your maps</source>
        <translation>Tus mapas</translation>
    </message>
    <message>
        <source>Each map&apos;s own rules</source>
        <translation>Las reglas de cada mapa</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>%1 rows, new each time</source>
        <translation>%1 filas, siempre nuevas</translation>
    </message>
    <message>
        <source>Par %1 · %2 of 3 stars</source>
        <translation>Par %1 · %2 de 3 estrellas</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>A saved game cannot be read.</source>
        <translation>No se puede leer una partida guardada.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
    </message>
    <message>
        <source>The Descent</source>
        <translation>El Descenso</translation>
    </message>
    <message>
        <source>Turn %1, row %2 · seed %3</source>
        <translation>Turno %1, fila %2 · semilla %3</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Next Map</source>
        <translation>Siguiente mapa</translation>
    </message>
    <message>
        <source>has changed since the game was saved</source>
        <translation>ha cambiado desde que se guardó la partida</translation>
    </message>
    <message>
        <source>Your progress was not saved. %1</source>
        <translation>No se guardó tu progreso. %1</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Knight&apos;s Run</source>
        <translation>Knight&apos;s Run</translation>
    </message>
    <message>
        <source>Any seed</source>
        <translation>Semilla al azar</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>Semilla </translation>
    </message>
    <message>
        <source>The same seed sends the same enemies. The end of a run shows its seed.</source>
        <translation>La misma semilla envía los mismos enemigos. La semilla se muestra al final de la partida.</translation>
    </message>
    <message>
        <source>Two, together</source>
        <translation>Dos, en equipo</translation>
    </message>
    <message>
        <source>Two, for score</source>
        <translation>Dos, por puntos</translation>
    </message>
    <message>
        <source>Your progress cannot be read.</source>
        <translation>No se puede leer tu progreso.</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>Más para jugar</translation>
    </message>
    <message>
        <source>Begin the Campaign</source>
        <translation>Empezar la campaña</translation>
    </message>
    <message>
        <source>%1. It has been set aside as %2</source>
        <translation>%1. Se ha apartado como %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>&quot;%1&quot; no está entre: %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>has no beat to write steps to</source>
        <translation>no tiene un pulso sobre el que escribir pasos</translation>
    </message>
    <message>
        <source>a song can only be written as .sm or .ssc</source>
        <translation>una canción solo se puede escribir como .sm o .ssc</translation>
    </message>
    <message>
        <source>Tap-Tap Revolution</source>
        <translation>Tap-Tap Revolution</translation>
    </message>
    <message>
        <source>Hit the arrows in time with the music</source>
        <translation>Acierta las flechas al ritmo de la música</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Canciones</translation>
    </message>
    <message>
        <source>Which Game?</source>
        <translation>¿Qué juego?</translation>
    </message>
    <message>
        <source>Which game is &quot;%1&quot; for?</source>
        <translation>¿Para qué juego es &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>It was not made in Tricade. Nothing in the file changes until you save.</source>
        <translation>No se creó en Tricade. El archivo no cambia hasta que guardes.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>Results are JSON on standard output. Exit 0 is success, 1 bad input, 2 a wrong call.</source>
        <translation>Los resultados son JSON en la salida estándar. Código 0: éxito; 1: entrada no válida; 2: llamada incorrecta.</translation>
    </message>
    <message>
        <source>expected: %1</source>
        <translation>se esperaba: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command</source>
        <translation>&quot;%1&quot; no es un comando</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to %2, not &quot;%3&quot;</source>
        <translation>--%1 requiere un número entero de 0 a %2, no &quot;%3&quot;</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>aviso</translation>
    </message>
    <message>
        <source>Try &quot;tricade --help&quot;.</source>
        <translation>Prueba &quot;tricade --help&quot;.</translation>
    </message>
    <message>
        <source>--seconds takes a number from 0 to %1</source>
        <translation>--seconds requiere un número de 0 a %1</translation>
    </message>
    <message>
        <source>no beat was heard, so there is no tempo</source>
        <translation>no se oyó ningún pulso, así que no hay tempo</translation>
    </message>
    <message>
        <source>is not a project&apos;s folder or its project.tricade</source>
        <translation>no es la carpeta de un proyecto ni su project.tricade</translation>
    </message>
    <message>
        <source>Lists the problems of a file or a whole project.</source>
        <translation>Enumera los problemas de un archivo o de todo un proyecto.</translation>
    </message>
    <message>
        <source>Plays each replay with no window and prints its result.</source>
        <translation>Reproduce cada repetición sin ventana e imprime su resultado.</translation>
    </message>
    <message>
        <source>Finds the tempo and first beat of a piece of music.</source>
        <translation>Detecta el tempo y el primer pulso de una pieza musical.</translation>
    </message>
    <message>
        <source>Writes a song folder with five drafted charts.</source>
        <translation>Escribe una carpeta de canción con cinco partituras en borrador.</translation>
    </message>
    <message>
        <source>chooses the arrows; 1 unless given</source>
        <translation>elige las flechas; 1 si no se indica</translation>
    </message>
    <message>
        <source>how long to search; 30 unless given</source>
        <translation>cuánto tiempo buscar; 30 si no se indica</translation>
    </message>
    <message>
        <source>writes the solution as a replay</source>
        <translation>escribe la solución como repetición</translation>
    </message>
    <message>
        <source>the window cannot be opened, because there is no display</source>
        <translation>no se puede abrir la ventana porque no hay pantalla</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file</source>
        <translation>&quot;%1&quot; no es un comando ni un archivo</translation>
    </message>
    <message>
        <source>makes the run&apos;s chances repeatable</source>
        <translation>hace repetible el azar de la partida</translation>
    </message>
    <message>
        <source>writes a replay when the run ends or is left</source>
        <translation>escribe una repetición al terminar o dejar la partida</translation>
    </message>
    <message>
        <source>Opens the file in its editor.</source>
        <translation>Abre el archivo en su editor.</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The editors</source>
        <translation>Los editores</translation>
    </message>
    <message>
        <source>The chart editor</source>
        <translation>El editor de partituras</translation>
    </message>
    <message>
        <source>The level editor</source>
        <translation>El editor de niveles</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>El editor de mapas</translation>
    </message>
    <message>
        <source>Tile tools</source>
        <translation>Herramientas de baldosas</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>StepMania files</source>
        <translation>Archivos de StepMania</translation>
    </message>
    <message>
        <source>Tiled files</source>
        <translation>Archivos de Tiled</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>La línea de comandos</translation>
    </message>
    <message>
        <source>%1. It is packed as it is, without what it may use.</source>
        <translation>%1. Se empaqueta tal cual, sin lo que pueda usar.</translation>
    </message>
    <message>
        <source>%1 uses %2, which is missing.</source>
        <translation>%1 usa %2, que no se encuentra.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>There is trouble with your settings.</source>
        <translation>Hay un problema con tus ajustes.</translation>
    </message>
    <message>
        <source>Their file was damaged, and has been set aside as %1. Your projects and scores are untouched.</source>
        <translation>Su archivo estaba dañado y se ha apartado como %1. Tus proyectos y puntuaciones están intactos.</translation>
    </message>
    <message>
        <source>%1 cannot be read or written, so changes to them last only until Tricade closes.</source>
        <translation>No se puede leer ni escribir %1, así que los cambios solo durarán hasta que se cierre Tricade.</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…y %1 más</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>¿Guardar antes los cambios?</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>Extraer</translation>
    </message>
    <message>
        <source>Unpack &amp;into:</source>
        <translation>Extraer e&amp;n:</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>E&amp;legir…</translation>
    </message>
    <message>
        <source>&amp;Unpack</source>
        <translation>&amp;Extraer</translation>
    </message>
    <message>
        <source>It goes into a new folder there, &quot;%1&quot;. Nothing is overwritten.</source>
        <translation>Irá ahí a una carpeta nueva, &quot;%1&quot;. No se sobrescribe nada.</translation>
    </message>
    <message>
        <source>Give the whole path of a folder.</source>
        <translation>Indica la ruta completa de una carpeta.</translation>
    </message>
    <message>
        <source>Pack the Project</source>
        <translation>Empaquetar el proyecto</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>Empaquetando…</translation>
    </message>
    <message>
        <source>A friend can open it, or drop it on Tricade&apos;s window.</source>
        <translation>Un amigo puede abrirlo o soltarlo en la ventana de Tricade.</translation>
    </message>
    <message>
        <source>These files from outside the project went in too:
%1</source>
        <translation>También se incluyeron estos archivos de fuera del proyecto:
%1</translation>
    </message>
    <message>
        <source>Packed as %1 (%2).</source>
        <translation>Empaquetado como %1 (%2).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a project, of %2 when unpacked.</source>
        <translation>&quot;%1&quot; es un proyecto que ocupa %2 una vez extraído.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pack of songs, of %2 when unpacked.</source>
        <translation>&quot;%1&quot; es un paquete de canciones que ocupa %2 una vez extraído.</translation>
    </message>
    <message>
        <source>Unpacking…</source>
        <translation>Extrayendo…</translation>
    </message>
    <message>
        <source>These were links, not files, and were left out.</source>
        <translation>Estos eran enlaces, no archivos, y se omitieron.</translation>
    </message>
    <message>
        <source>My Project</source>
        <translation>Mi proyecto</translation>
    </message>
    <message>
        <source>Your project is no longer at %1.</source>
        <translation>Tu proyecto ya no está en %1.</translation>
    </message>
    <message>
        <source>Until it is back or you open another, new work goes to %1.</source>
        <translation>Hasta que vuelva o abras otro, el trabajo nuevo irá a %1.</translation>
    </message>
    <message>
        <source>This project is also open in another Tricade.</source>
        <translation>Este proyecto también está abierto en otro Tricade.</translation>
    </message>
    <message>
        <source>You can work in both. A file saved in one is reloaded in the other, and neither overwrites the other&apos;s changes without asking.</source>
        <translation>Puedes trabajar en ambos. Lo que guardes en uno se recarga en el otro, y ninguno sobrescribe los cambios del otro sin preguntar.</translation>
    </message>
    <message>
        <source>Choose a Project&apos;s Folder</source>
        <translation>Elegir la carpeta de un proyecto</translation>
    </message>
    <message>
        <source>Start a new project here?</source>
        <translation>¿Empezar aquí un proyecto nuevo?</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>New Song</source>
        <translation>Nueva canción</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>1/%1</translation>
    </message>
    <message>
        <source>Listening… %1%</source>
        <translation>Escuchando… %1%</translation>
    </message>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>I</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>D</translation>
    </message>
    <message>
        <source>Stop %1 s</source>
        <translation>Parada %1 s</translation>
    </message>
    <message>
        <source>Delay %1 s</source>
        <translation>Retardo %1 s</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>Salto %1</translation>
    </message>
    <message>
        <source>Fake %1</source>
        <translation>Falsas %1</translation>
    </message>
    <message>
        <source>Scroll ×%1</source>
        <translation>Avance ×%1</translation>
    </message>
    <message>
        <source>The music ends</source>
        <translation>Fin de la música</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Escribe parte del nombre de un comando</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>is already there, and is not overwritten</source>
        <translation>ya existe y no se sobrescribe</translation>
    </message>
    <message>
        <source>cannot be moved: its folder may be read-only</source>
        <translation>no se puede mover: su carpeta puede ser de solo lectura</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>It is too large to compare here.</source>
        <translation>Es demasiado grande para compararla aquí.</translation>
    </message>
    <message>
        <source>This is what the file holds now.</source>
        <translation>Esto es lo que contiene ahora el archivo.</translation>
    </message>
    <message>
        <source>It has the same lines in another order.</source>
        <translation>Tiene las mismas líneas en otro orden.</translation>
    </message>
    <message>
        <source>Restoring it adds (+) and removes (−) these lines:</source>
        <translation>Al restaurarla se añaden (+) y se quitan (−) estas líneas:</translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation>Versiones anteriores</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>A version is kept each time you save. There is none yet.</source>
        <translation>Se conserva una versión cada vez que guardas. Aún no hay ninguna.</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>&amp;Open a Copy</source>
        <translation>&amp;Abrir una copia</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Saved versions of &quot;%1&quot;. Restoring one keeps the present one in this list.</source>
        <translation>Versiones guardadas de &quot;%1&quot;. Al restaurar una, la actual se conserva en esta lista.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemigos</translation>
    </message>
    <message>
        <source>New Enemy</source>
        <translation>Nuevo enemigo</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Each one draws up to this much more.</source>
        <translation>Cada uno suma al azar hasta esta cantidad.</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source> units/s</source>
        <translation> unid./s</translation>
    </message>
    <message>
        <source>Random extra</source>
        <translation>Extra al azar</translation>
    </message>
    <message>
        <source> units</source>
        <translation> unid.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Apuntar</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Vel. de disparo</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Genera</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Cada</translation>
    </message>
    <message>
        <source>Transition %1</source>
        <translation>Transición %1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuando</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Menos de</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Remove This Transition</source>
        <translation>Quitar esta transición</translation>
    </message>
    <message>
        <source>Remove a transition</source>
        <translation>Quitar una transición</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Salud</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Vuela</translation>
    </message>
    <message>
        <source>Is a boss</source>
        <translation>Es un jefe</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Your sprite sheet</source>
        <translation>Tu hoja de sprites</translation>
    </message>
    <message>
        <source>Import a Sprite Sheet…</source>
        <translation>Importar hoja de sprites…</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Hit by</source>
        <translation>Zona de golpe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Guarded</source>
        <translation>Protegido</translation>
    </message>
    <message>
        <source>Add a Transition</source>
        <translation>Añadir transición</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>Añadir una transición</translation>
    </message>
    <message>
        <source>state</source>
        <translation>estado</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Stays where it is.</source>
        <translation>Se queda donde está.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrulla</translation>
    </message>
    <message>
        <source>Turns at walls and drops, and at its range unless that is 0.</source>
        <translation>Gira ante muros y bordes, y al llegar a su alcance si no es 0.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Flies straight on, bobbing.</source>
        <translation>Vuela de frente, oscilando.</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Oscilación</translation>
    </message>
    <message>
        <source>One bob</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>Colgado</translation>
    </message>
    <message>
        <source>Sinks on a thread to the ground, or by its range, and climbs back.</source>
        <translation>Baja por un hilo hasta el suelo, o hasta su alcance, y vuelve a subir.</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>Brinco</translation>
    </message>
    <message>
        <source>Leaps at the knight. It is stopped when it lands.</source>
        <translation>Salta hacia la caballera. Se detiene al aterrizar.</translation>
    </message>
    <message>
        <source>Leaps every</source>
        <translation>Salta cada</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Persecución</translation>
    </message>
    <message>
        <source>Follows the knight; through walls if it flies.</source>
        <translation>Sigue a la caballera; a través de los muros si vuela.</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Embestida</translation>
    </message>
    <message>
        <source>Runs the way it faces until a wall or drop stops it. Aim it with a state that warns.</source>
        <translation>Corre de frente hasta que un muro o un borde lo detiene. Oriéntalo con un estado que avise.</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>Picada</translation>
    </message>
    <message>
        <source>Dives at her head and rises beyond her, where it is stopped.</source>
        <translation>Se lanza a su cabeza y sube más allá de ella, donde se detiene.</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>Dura</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Órbita</translation>
    </message>
    <message>
        <source>Circles the place where it was put.</source>
        <translation>Gira alrededor de donde se colocó.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>Una vuelta</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Follows the path it is given in a level, or else patrols.</source>
        <translation>Sigue la ruta que tenga en el nivel o, si no, patrulla.</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>Inofensivo</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Touch and shots</source>
        <translation>Contacto y disparos</translation>
    </message>
    <message>
        <source>Touch and spawning</source>
        <translation>Contacto y generación</translation>
    </message>
    <message>
        <source>At the knight</source>
        <translation>A la caballera</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>De frente</translation>
    </message>
    <message>
        <source>Downwards</source>
        <translation>Hacia abajo</translation>
    </message>
    <message>
        <source>Lobbed at her</source>
        <translation>En arco hacia ella</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>Alrededor</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>Por ningún lado</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>Por delante</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>Pasa un tiempo</translation>
    </message>
    <message>
        <source>The knight is near</source>
        <translation>La caballera está cerca</translation>
    </message>
    <message>
        <source>The knight is far</source>
        <translation>La caballera está lejos</translation>
    </message>
    <message>
        <source>It is hit</source>
        <translation>Recibe un golpe</translation>
    </message>
    <message>
        <source>Health is below</source>
        <translation>La salud baja de</translation>
    </message>
    <message>
        <source>It is stopped</source>
        <translation>Se detiene</translation>
    </message>
    <message>
        <source>Its pixels</source>
        <translation>Sus píxeles</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>Una caja</translation>
    </message>
    <message>
        <source>An ellipse</source>
        <translation>Una elipse</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>near</source>
        <translation>cerca</translation>
    </message>
    <message>
        <source>far</source>
        <translation>lejos</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>golpe</translation>
    </message>
    <message>
        <source>health &lt; %1</source>
        <translation>salud &lt; %1</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>detenido</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>is larger than the limit for a sprite sheet, %1 pixels a side</source>
        <translation>supera el límite para una hoja de sprites, de %1 píxeles por lado</translation>
    </message>
    <message>
        <source>cannot be read as an image: %1</source>
        <translation>no se puede leer como imagen: %1</translation>
    </message>
    <message>
        <source>Import a Sprite Sheet</source>
        <translation>Importar hoja de sprites</translation>
    </message>
    <message>
        <source>Each row is an animation, facing right. Wherever a frame is not transparent, it can be hit.</source>
        <translation>Cada fila es una animación, mirando a la derecha. Se puede golpear todo lo que no sea transparente en un fotograma.</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Ancho de fotograma</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Alto de fotograma</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Edit the Steps…</source>
        <translation>Editar los pasos…</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>She moves %1 cells</source>
        <translation>Ella avanza %1 casillas</translation>
    </message>
    <message>
        <source>The camera looks %1 right of her, %2 down</source>
        <translation>La cámara mira %1 a su derecha y %2 abajo</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Secuencia</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>Decir</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add steps with the buttons below the list. The player can skip a sequence.</source>
        <translation>Añade pasos con los botones bajo la lista. El jugador puede saltarse una secuencia.</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> casillas</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Remove wires</source>
        <translation>Quitar cables</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Cable</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Interloper Map</source>
        <translation>Mapa de Interloper</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>Nuevo mapa</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Won on turn %1.</source>
        <translation>Victoria en el turno %1.</translation>
    </message>
    <message>
        <source>Turn %1 · mobs %2 · red %3 · green %4</source>
        <translation>Turno %1 · mobs %2 · rojo %3 · verde %4</translation>
    </message>
    <message>
        <source>Interloper Rule Mix</source>
        <translation>Mezcla de reglas de Interloper</translation>
    </message>
    <message>
        <source>New Rules</source>
        <translation>Nuevas reglas</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>Bot prudente</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot aleatorio</translation>
    </message>
    <message>
        <source>Red %1: tiles %2, mobs %3, held %4</source>
        <translation>Rojo %1: baldosas %2, mobs %3, carga %4</translation>
    </message>
    <message>
        <source>Green %1: tiles %2, mobs %3, held %4</source>
        <translation>Verde %1: baldosas %2, mobs %3, carga %4</translation>
    </message>
    <message>
        <source>Tiles %1</source>
        <translation>Baldosas %1</translation>
    </message>
    <message>
        <source>Objects %1</source>
        <translation>Objetos %1</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>Imagen %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>cannot be written: there is not enough memory for the picture</source>
        <translation>no se puede escribir: no hay memoria suficiente para la imagen</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>no se puede leer: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>no se puede escribir: %1</translation>
    </message>
    <message>
        <source>cannot be written: its folder cannot be made</source>
        <translation>no se puede escribir: no se puede crear su carpeta</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>has more than the limit of %1 JSON values</source>
        <translation>supera el límite de %1 valores JSON</translation>
    </message>
    <message>
        <source>has more than the limit of %1 JSON objects or lists</source>
        <translation>supera el límite de %1 objetos o listas JSON</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>está vacío</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>supera el límite de %1 niveles de anidación</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>no es JSON válido: %1</translation>
    </message>
    <message>
        <source>holds a JSON list where an object was expected</source>
        <translation>contiene una lista JSON donde se esperaba un objeto</translation>
    </message>
    <message>
        <source>is the wrong kind of file: its &quot;format&quot; should be &quot;%1&quot;</source>
        <translation>no es el tipo de archivo correcto: su &quot;format&quot; debería ser &quot;%1&quot;</translation>
    </message>
    <message>
        <source>was written by a newer Tricade (version %1 of its format; this one reads %2)</source>
        <translation>lo escribió un Tricade más reciente (versión %1 del formato; este lee la %2)</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>debe ser true o false</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>debe ser un número entero</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>debe ser un número</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3</source>
        <translation>%1 está fuera de rango: debe estar entre %2 y %3</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>debe ser texto entre comillas</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>debe ser una lista</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>debe ser un objeto</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>no se encuentra</translation>
    </message>
    <message>
        <source>is %1 × %2 pixels, over the limit for an image of %3 pixels in all and %4 on a side</source>
        <translation>mide %1 × %2 píxeles y supera el límite para una imagen, de %3 píxeles en total y %4 por lado</translation>
    </message>
    <message>
        <source>is not a project: it has no %1</source>
        <translation>no es un proyecto: no tiene %1</translation>
    </message>
    <message>
        <source>its content has changed since it was recorded</source>
        <translation>su contenido ha cambiado desde que se grabó</translation>
    </message>
    <message>
        <source>it was recorded under version %1 of the rules, and these are version %2</source>
        <translation>se grabó con la versión %1 de las reglas, y estas son la versión %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; differs from the recorded result</source>
        <translation>&quot;%1&quot; difiere del resultado grabado</translation>
    </message>
    <message>
        <source>needs either &quot;press&quot; or &quot;release&quot;</source>
        <translation>necesita &quot;press&quot; o &quot;release&quot;</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files</source>
        <translation>supera el límite de %1 archivos</translation>
    </message>
    <message>
        <source>is damaged, or is not a zip</source>
        <translation>está dañado o no es un zip</translation>
    </message>
    <message>
        <source>holds no files</source>
        <translation>no contiene archivos</translation>
    </message>
    <message>
        <source>is in the zip twice</source>
        <translation>está dos veces en el zip</translation>
    </message>
    <message>
        <source>would be written outside the chosen folder</source>
        <translation>se escribiría fuera de la carpeta elegida</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 folders</source>
        <translation>supera el límite de %1 carpetas anidadas</translation>
    </message>
    <message>
        <source>is locked with a password</source>
        <translation>está protegido con contraseña</translation>
    </message>
    <message>
        <source>would unpack to more than the limit of %1 MiB for a zip of its size</source>
        <translation>al extraerse superaría el límite de %1 MiB para un zip de su tamaño</translation>
    </message>
    <message>
        <source>needs %1 MiB, and its disk has %2 MiB free</source>
        <translation>necesita %1 MiB, y su disco tiene %2 MiB libres</translation>
    </message>
    <message>
        <source>cannot be unpacked: %1</source>
        <translation>no se puede extraer: %1</translation>
    </message>
    <message>
        <source>its size is not what the zip says</source>
        <translation>su tamaño no es el que indica el zip</translation>
    </message>
    <message>
        <source>is damaged, or is not Ogg, MP3, WAV, FLAC or Opus sound</source>
        <translation>está dañado o no es audio Ogg, MP3, WAV, FLAC ni Opus</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz, which cannot be played</source>
        <translation>tiene una frecuencia de muestreo de %1 Hz, que no se puede reproducir</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 hours</source>
        <translation>supera el límite de %1 horas</translation>
    </message>
    <message>
        <source>Press a key, or a button of a pad.</source>
        <translation>Pulsa una tecla o un botón del mando.</translation>
    </message>
    <message>
        <source>Press a button of a pad.</source>
        <translation>Pulsa un botón del mando.</translation>
    </message>
    <message>
        <source>Press the new shortcut.</source>
        <translation>Pulsa el nuevo atajo.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart (with Ctrl during play)</source>
        <translation>Reiniciar (con Ctrl al jugar)</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Previous field</source>
        <translation>Campo anterior</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>Campo siguiente</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>Cruceta ←</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>Cruceta ↓</translation>
    </message>
    <message>
        <source>D-pad ↑</source>
        <translation>Cruceta ↑</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>Cruceta →</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Botón %1</translation>
    </message>
    <message>
        <source>Your first score here</source>
        <translation>Tu primera puntuación aquí</translation>
    </message>
    <message>
        <source>A new best! It was %1</source>
        <translation>¡Nuevo récord! Antes: %1</translation>
    </message>
    <message>
        <source>Last %1   ·   Best %2</source>
        <translation>Última %1   ·   Récord %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Click anywhere or press a key to go on</source>
        <translation>Haz clic o pulsa una tecla para seguir</translation>
    </message>
    <message>
        <source>holds no board: there is no row of cells</source>
        <translation>no contiene un tablero: no hay ninguna fila de casillas</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2</source>
        <translation>%1 debe ser un número entero de 1 a %2</translation>
    </message>
    <message>
        <source>the settings are over the limit of %1 lines, or %2 characters in one</source>
        <translation>los ajustes superan el límite de %1 líneas, o de %2 caracteres por línea</translation>
    </message>
    <message>
        <source>the goal &quot;%1&quot; is not one of: %2</source>
        <translation>el objetivo &quot;%1&quot; no está entre: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the settings: %2</source>
        <translation>&quot;%1&quot; no es ninguno de los ajustes: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place such as %2</source>
        <translation>&quot;%1&quot; no es una posición como %2</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 está fuera del tablero</translation>
    </message>
    <message>
        <source>there can be only one second start</source>
        <translation>solo puede haber un segundo inicio</translation>
    </message>
    <message>
        <source>the board is over the limit of %1 cells</source>
        <translation>el tablero supera el límite de %1 casillas</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>esta fila tiene %1 casillas, pero la primera tiene %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; at %2 is not a cell</source>
        <translation>&quot;%1&quot; en %2 no es una casilla</translation>
    </message>
    <message>
        <source>the number at %1</source>
        <translation>el número en %1</translation>
    </message>
    <message>
        <source>there is a second player at %1</source>
        <translation>hay un segundo jugador en %1</translation>
    </message>
    <message>
        <source>is over the limit of %1 MiB for a board</source>
        <translation>supera el límite de %1 MiB para un tablero</translation>
    </message>
    <message>
        <source>is a map for &quot;%1&quot;, not for Interloper</source>
        <translation>es un mapa de &quot;%1&quot;, no de Interloper</translation>
    </message>
    <message>
        <source>needs a tileset that cannot be used: %1</source>
        <translation>necesita un tileset que no se puede usar: %1</translation>
    </message>
    <message>
        <source>A .board file keeps the cells, the mobs, the start and the game&apos;s settings. This map&apos;s other layers, tilesets, objects or properties are left out.</source>
        <translation>Un archivo .board guarda las casillas, los mobs, el inicio y los ajustes del juego. Se omiten las demás capas, tilesets, objetos y propiedades de este mapa.</translation>
    </message>
    <message>
        <source>has no start yet; place one in the editor</source>
        <translation>aún no tiene inicio; coloca uno en el editor</translation>
    </message>
    <message>
        <source>Hop from tile to tile of one colour, and fire behind you. Before you turn gray, look for a way out. Mobs far above and below you are asleep.</source>
        <translation>Salta entre baldosas de un mismo color y dispara hacia atrás. Antes de volverte gris, busca una salida. Los mobs muy por encima o por debajo de ti duermen.</translation>
    </message>
    <message>
        <source>has no free blank for a second player</source>
        <translation>no tiene una neutra libre para un segundo jugador</translation>
    </message>
    <message>
        <source>the game is already over</source>
        <translation>la partida ya terminó</translation>
    </message>
    <message>
        <source>the player cannot go from %1 to %2</source>
        <translation>el jugador no puede ir de %1 a %2</translation>
    </message>
    <message>
        <source>its colour must be red or green</source>
        <translation>su color debe ser red o green</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; must be a whole number from 1 to %2</source>
        <translation>su &quot;%1&quot; debe ser un número entero de 1 a %2</translation>
    </message>
    <message>
        <source>A board must have from 1 to %1 cells.</source>
        <translation>Un tablero debe tener de 1 a %1 casillas.</translation>
    </message>
    <message>
        <source>The map&apos;s &quot;%1&quot; must be a whole number from 0 to %2.</source>
        <translation>El valor &quot;%1&quot; del mapa debe ser un número entero de 0 a %2.</translation>
    </message>
    <message>
        <source>The map&apos;s &quot;rules&quot;: %1.</source>
        <translation>El valor &quot;rules&quot; del mapa: %1.</translation>
    </message>
    <message>
        <source>The map&apos;s &quot;goal&quot;: &quot;%1&quot; is not one of: %2.</source>
        <translation>El valor &quot;goal&quot; del mapa: &quot;%1&quot; no está entre: %2.</translation>
    </message>
    <message>
        <source>The tile at %1: %2.</source>
        <translation>La baldosa en %1: %2.</translation>
    </message>
    <message>
        <source>it is outside the map</source>
        <translation>está fuera del mapa</translation>
    </message>
    <message>
        <source>the map has a start already</source>
        <translation>el mapa ya tiene un inicio</translation>
    </message>
    <message>
        <source>something else stands there</source>
        <translation>ya hay otra cosa ahí</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>A board of 10 × 10, and a player who leaps about it in silence. Nothing else happens yet.</source>
        <translation>Un tablero de 10 × 10 y un jugador que salta por él en silencio. Aún no pasa nada más.</translation>
    </message>
    <message>
        <source>Mobs</source>
        <translation>Mobs</translation>
    </message>
    <message>
        <source>Choose your own cell to pick up or drop one unit, and mobs spawn on all four sides. They chase a player of the other colour, toward where it was.</source>
        <translation>Elige tu propia casilla para recoger o soltar una unidad, y surgen mobs por los cuatro lados. Persiguen a un jugador del otro color, hacia donde estaba.</translation>
    </message>
    <message>
        <source>Trading on arrival</source>
        <translation>Intercambio al llegar</translation>
    </message>
    <message>
        <source>You trade wherever you stop, and one mob spawns on a random side. Mobs rest when you do, and when they are next to you. There is sound.</source>
        <translation>Intercambias donde pares, y surge un mob por un lado al azar. Los mobs descansan cuando tú lo haces y cuando están a tu lado. Hay sonido.</translation>
    </message>
    <message>
        <source>Gray is prey</source>
        <translation>El gris es presa</translation>
    </message>
    <message>
        <source>Gray is slow, and is chased. Two mobs spawn at a time, and opposite mobs cancel when they touch, if either stands on a blank. Motion is eased.</source>
        <translation>El gris es lento y lo persiguen. Surgen dos mobs a la vez, y los opuestos se anulan al tocarse si alguno está en una neutra. El movimiento es suave.</translation>
    </message>
    <message>
        <source>Mobs look</source>
        <translation>Los mobs miran</translation>
    </message>
    <message>
        <source>Back to one spawn. Mobs move after you, toward where you are.</source>
        <translation>Vuelve a surgir solo uno. Los mobs se mueven después de ti, hacia donde estás.</translation>
    </message>
    <message>
        <source>The long way down</source>
        <translation>La larga bajada</translation>
    </message>
    <message>
        <source>The board grows to 16 × 151, with 300 mobs and a camera that follows. A spawn prefers a side where it cancels a mob.</source>
        <translation>El tablero crece a 16 × 151, con 300 mobs y una cámara que te sigue. Un mob nuevo prefiere un lado donde anule a otro.</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>You and the tiles hold stacks, which slow you and spawn a mob for each unit. Contact no longer cancels, and mobs move while you wait.</source>
        <translation>Hay pilas, en ti y en las baldosas, que te frenan y generan un mob por unidad. El contacto ya no anula, y los mobs se mueven mientras esperas.</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>Amigos</translation>
    </message>
    <message>
        <source>You pass through your friends, and opposite mobs block each other. Mobs are fewer and slower, and far ones sleep. There is no pick-up without moving.</source>
        <translation>Atraviesas a tus amigos, y los mobs opuestos se bloquean. Hay menos mobs, son más lentos y los lejanos duermen. No se recoge sin moverse.</translation>
    </message>
    <message>
        <source>The mouse</source>
        <translation>El ratón</translation>
    </message>
    <message>
        <source>The mouse arrived. Here every version has mouse and touch, so this one plays as the one before.</source>
        <translation>Llegó el ratón. Aquí todas las versiones tienen ratón y control táctil, así que esta se juega como la anterior.</translation>
    </message>
    <message>
        <source>Sizes and death</source>
        <translation>Tamaños y muerte</translation>
    </message>
    <message>
        <source>Mobs have sizes, which subtract, and large ones walk and see further. A stack is fired as one mob, at the largest enemy. Gray and boxed in, you die.</source>
        <translation>Los mobs tienen tamaños, que se restan, y los grandes caminan y ven más lejos. Una pila se dispara como un solo mob, al mayor enemigo. Gris y sin salida, mueres.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Líderes</translation>
    </message>
    <message>
        <source>Gray stops on colour. A drop fires one unit at the smallest mob, and lays no tile. Mobs attack larger enemies, follow larger friends, or wander.</source>
        <translation>El gris para en el color. Al soltar disparas una unidad al mob más pequeño, sin dejar baldosa. Los mobs atacan a enemigos mayores, siguen a amigos mayores o vagan.</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>You aim your shots, though not at friends. A mob goes for the nearest target, be it you or another mob.</source>
        <translation>Apuntas tus disparos, aunque no a los amigos. Un mob va tras el objetivo más cercano, seas tú u otro mob.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Groups with no liberty are captured, as in Go. You may fire at friends to make them grow, and your stack is on display.</source>
        <translation>Los grupos sin libertades se capturan, como en el go. Puedes disparar a los amigos para que crezcan, y tu pila está a la vista.</translation>
    </message>
    <message>
        <source>The last version, repaired: a capture conserves energy, and a player with no legal move is dead rather than stuck.</source>
        <translation>La última versión, reparada: una captura conserva la energía, y un jugador sin jugadas válidas muere en vez de atascarse.</translation>
    </message>
    <message>
        <source>The mob at %1 stands on a wall.</source>
        <translation>El mob en %1 está sobre un muro.</translation>
    </message>
    <message>
        <source>The mob at %1 stands on a tile of the other colour.</source>
        <translation>El mob en %1 está sobre una baldosa del otro color.</translation>
    </message>
    <message>
        <source>There is no start: the player has nowhere to stand.</source>
        <translation>No hay inicio: el jugador no tiene dónde ponerse.</translation>
    </message>
    <message>
        <source>The start at %1 is on a wall.</source>
        <translation>El inicio en %1 está sobre un muro.</translation>
    </message>
    <message>
        <source>The start at %1 is on a tile of the other colour.</source>
        <translation>El inicio en %1 está sobre una baldosa del otro color.</translation>
    </message>
    <message>
        <source>The second start at %1 must be on a free blank.</source>
        <translation>El segundo inicio en %1 debe estar en una neutra libre.</translation>
    </message>
    <message>
        <source>The goal is a marked cell, but no cell is marked.</source>
        <translation>El objetivo es una casilla marcada, pero no hay ninguna.</translation>
    </message>
    <message>
        <source>The goal is a pattern, but no pattern layer has tiles.</source>
        <translation>El objetivo es un patrón, pero ninguna capa de patrón tiene baldosas.</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>El objetivo se cumple antes de la primera jugada.</translation>
    </message>
    <message>
        <source>The cell %1 is marked, but the map has another goal.</source>
        <translation>La casilla %1 está marcada, pero el mapa tiene otro objetivo.</translation>
    </message>
    <message>
        <source>The goal at %1 is on a wall.</source>
        <translation>El objetivo en %1 está sobre un muro.</translation>
    </message>
    <message>
        <source>The par is above the turn limit.</source>
        <translation>El par supera el límite de turnos.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the rule sets: %2</source>
        <translation>&quot;%1&quot; no es ninguno de los reglamentos: %2</translation>
    </message>
    <message>
        <source>there is no rule &quot;%1&quot;</source>
        <translation>no existe la regla &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1, %2 changed</source>
        <translation>%1, cambios: %2</translation>
    </message>
    <message>
        <source>the rules are over the limit of %1 characters</source>
        <translation>las reglas superan el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>is over the limit of 1 MiB for a rule set</source>
        <translation>supera el límite de 1 MiB para un reglamento</translation>
    </message>
    <message>
        <source>is a rule, and belongs under &quot;changes&quot;</source>
        <translation>es una regla y debe ir dentro de &quot;changes&quot;</translation>
    </message>
    <message>
        <source>Gray walk</source>
        <translation>Pasos en gris</translation>
    </message>
    <message>
        <source>The most steps that you take in a turn while you hold nothing.</source>
        <translation>El máximo de pasos que das por turno cuando no llevas nada.</translation>
    </message>
    <message>
        <source>Coloured walk</source>
        <translation>Pasos con color</translation>
    </message>
    <message>
        <source>The most steps while you hold a colour, before your load is counted.</source>
        <translation>El máximo de pasos cuando llevas un color, sin contar tu carga.</translation>
    </message>
    <message>
        <source>Weight of a unit</source>
        <translation>Peso por unidad</translation>
    </message>
    <message>
        <source>The steps that each unit you hold takes off your walk.</source>
        <translation>Los pasos que te resta cada unidad que llevas.</translation>
    </message>
    <message>
        <source>You leap</source>
        <translation>Saltas</translation>
    </message>
    <message>
        <source>You jump to any free cell in a square as wide as your walk, whatever lies between.</source>
        <translation>Saltas a cualquier casilla libre de un cuadrado tan amplio como tus pasos, haya lo que haya en medio.</translation>
    </message>
    <message>
        <source>Gray stops on colour</source>
        <translation>El gris para en el color</translation>
    </message>
    <message>
        <source>While you are gray, a walk ends on the first coloured tile.</source>
        <translation>Mientras eres gris, paras en la primera baldosa de color.</translation>
    </message>
    <message>
        <source>You pass friends</source>
        <translation>Atraviesas amigos</translation>
    </message>
    <message>
        <source>You walk through mobs of the colour that you hold.</source>
        <translation>Atraviesas los mobs del color que llevas.</translation>
    </message>
    <message>
        <source>You trade</source>
        <translation>Intercambias</translation>
    </message>
    <message>
        <source>When you pick a colour up, or drop it.</source>
        <translation>Cuándo recoges o sueltas un color.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source>When you stay</source>
        <translation>Al quedarte</translation>
    </message>
    <message>
        <source>Wherever you stop</source>
        <translation>Donde pares</translation>
    </message>
    <message>
        <source>No pick-up without moving</source>
        <translation>No se recoge sin moverse</translation>
    </message>
    <message>
        <source>While you are gray, staying on a coloured tile leaves it where it is.</source>
        <translation>Mientras eres gris, quedarte en una baldosa de color la deja donde está.</translation>
    </message>
    <message>
        <source>You hold stacks</source>
        <translation>Llevas pilas</translation>
    </message>
    <message>
        <source>You take a tile&apos;s whole worth and add it to your load. Otherwise you hold one unit at most.</source>
        <translation>Tomas todo el valor de una baldosa y lo sumas a tu carga. Si no, llevas como mucho una unidad.</translation>
    </message>
    <message>
        <source>A drop lays a tile</source>
        <translation>Soltar deja una baldosa</translation>
    </message>
    <message>
        <source>On a blank you lay all that you hold as a tile. Otherwise you fire one unit of it.</source>
        <translation>En una neutra dejas todo lo que llevas como baldosa. Si no, disparas una unidad.</translation>
    </message>
    <message>
        <source>A trade fires</source>
        <translation>El intercambio dispara</translation>
    </message>
    <message>
        <source>What comes out beside you when you pick up or drop.</source>
        <translation>Lo que sale a tu lado cuando recoges o sueltas.</translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>Un número fijo</translation>
    </message>
    <message>
        <source>A mob for each unit</source>
        <translation>Un mob por unidad</translation>
    </message>
    <message>
        <source>One large mob</source>
        <translation>Un mob grande</translation>
    </message>
    <message>
        <source>How many mobs of size 1 come out, if a trade fires a fixed number.</source>
        <translation>Cuántos mobs de tamaño 1 salen, si el intercambio dispara un número fijo.</translation>
    </message>
    <message>
        <source>Shots prefer</source>
        <translation>El disparo prefiere</translation>
    </message>
    <message>
        <source>The side that a shot takes unless you aim it.</source>
        <translation>El lado al que va un disparo si no apuntas.</translation>
    </message>
    <message>
        <source>The first open side</source>
        <translation>El primer lado libre</translation>
    </message>
    <message>
        <source>A random side</source>
        <translation>Un lado al azar</translation>
    </message>
    <message>
        <source>Any enemy</source>
        <translation>Cualquier enemigo</translation>
    </message>
    <message>
        <source>The largest enemy</source>
        <translation>El mayor enemigo</translation>
    </message>
    <message>
        <source>The smallest mob</source>
        <translation>El mob más pequeño</translation>
    </message>
    <message>
        <source>You aim</source>
        <translation>Apuntas</translation>
    </message>
    <message>
        <source>You choose the side that the shot goes to.</source>
        <translation>Eliges el lado al que va el disparo.</translation>
    </message>
    <message>
        <source>Shots hit enemies</source>
        <translation>Disparos a enemigos</translation>
    </message>
    <message>
        <source>A shot may land on a mob of the other colour.</source>
        <translation>Un disparo puede caer en un mob del otro color.</translation>
    </message>
    <message>
        <source>Shots join friends</source>
        <translation>Disparos a amigos</translation>
    </message>
    <message>
        <source>A shot may land on a mob of its own colour, which grows by it.</source>
        <translation>Un disparo puede caer en un mob de su color, que crece con él.</translation>
    </message>
    <message>
        <source>Sizes subtract</source>
        <translation>Los tamaños se restan</translation>
    </message>
    <message>
        <source>When enemies meet, the larger is left with the difference. Otherwise both vanish.</source>
        <translation>Cuando dos enemigos chocan, el mayor se queda con la diferencia. Si no, ambos desaparecen.</translation>
    </message>
    <message>
        <source>A stop needs a shot</source>
        <translation>Parar exige disparar</translation>
    </message>
    <message>
        <source>While you hold a colour, you cannot stop where there is nowhere to fire.</source>
        <translation>Mientras llevas un color, no puedes parar donde no haya adónde disparar.</translation>
    </message>
    <message>
        <source>Mob walk</source>
        <translation>Pasos del mob</translation>
    </message>
    <message>
        <source>The steps of a mob, before its size is counted.</source>
        <translation>Los pasos de un mob, sin contar su tamaño.</translation>
    </message>
    <message>
        <source>Walk per size</source>
        <translation>Pasos por tamaño</translation>
    </message>
    <message>
        <source>The steps that a mob gains for each unit of its size.</source>
        <translation>Los pasos que gana un mob por cada unidad de tamaño.</translation>
    </message>
    <message>
        <source>Mob sight</source>
        <translation>Vista del mob</translation>
    </message>
    <message>
        <source>How far a mob sees, walls or not, before its size is counted.</source>
        <translation>Hasta dónde ve un mob, haya muros o no, sin contar su tamaño.</translation>
    </message>
    <message>
        <source>Sight per size</source>
        <translation>Vista por tamaño</translation>
    </message>
    <message>
        <source>The sight that a mob gains for each unit of its size.</source>
        <translation>La vista que gana un mob por cada unidad de tamaño.</translation>
    </message>
    <message>
        <source>Mobs go for</source>
        <translation>Los mobs persiguen</translation>
    </message>
    <message>
        <source>Ranked is a hostile player, then a larger enemy, a larger friendly player, a larger friend. Pooled is the nearest of the first two, or else of the last two.</source>
        <translation>Por orden: un jugador hostil, un enemigo mayor, un jugador amigo mayor, un amigo mayor. Por grupos: el más cercano de los dos primeros o, si no, de los dos últimos.</translation>
    </message>
    <message>
        <source>Only you</source>
        <translation>Solo a ti</translation>
    </message>
    <message>
        <source>Ranked targets</source>
        <translation>Por orden</translation>
    </message>
    <message>
        <source>Pooled targets</source>
        <translation>Por grupos</translation>
    </message>
    <message>
        <source>Gray is hunted</source>
        <translation>Cazan al gris</translation>
    </message>
    <message>
        <source>Mobs of both colours chase you while you hold nothing.</source>
        <translation>Los mobs de ambos colores te persiguen cuando no llevas nada.</translation>
    </message>
    <message>
        <source>Mobs are a turn behind</source>
        <translation>Mobs un turno por detrás</translation>
    </message>
    <message>
        <source>They make for the cell that you have just left.</source>
        <translation>Van hacia la casilla que acabas de dejar.</translation>
    </message>
    <message>
        <source>Mobs wander</source>
        <translation>Los mobs vagan</translation>
    </message>
    <message>
        <source>A mob with no target drifts up and to the left.</source>
        <translation>Un mob sin objetivo vaga hacia arriba y a la izquierda.</translation>
    </message>
    <message>
        <source>Mobs rest when you do</source>
        <translation>Los mobs descansan contigo</translation>
    </message>
    <message>
        <source>No mob moves in a turn in which you stay where you are.</source>
        <translation>Ningún mob se mueve en un turno en el que te quedas donde estás.</translation>
    </message>
    <message>
        <source>Mobs wait beside a target</source>
        <translation>Esperan junto al objetivo</translation>
    </message>
    <message>
        <source>A mob next to its target stays there. Otherwise it has to move on.</source>
        <translation>Un mob junto a su objetivo se queda ahí. Si no, tiene que seguir moviéndose.</translation>
    </message>
    <message>
        <source>Enemies block each other</source>
        <translation>Los enemigos se bloquean</translation>
    </message>
    <message>
        <source>A mob cannot walk through one of the other colour.</source>
        <translation>Un mob no puede atravesar a uno del otro color.</translation>
    </message>
    <message>
        <source>Far mobs sleep</source>
        <translation>Los mobs lejanos duermen</translation>
    </message>
    <message>
        <source>Only the mobs in the active rows move.</source>
        <translation>Solo se mueven los mobs de las filas activas.</translation>
    </message>
    <message>
        <source>Active rows</source>
        <translation>Filas activas</translation>
    </message>
    <message>
        <source>How many rows above and below you are awake, if far mobs sleep.</source>
        <translation>Cuántas filas por encima y por debajo de ti están despiertas, si los mobs lejanos duermen.</translation>
    </message>
    <message>
        <source>Contact cancels</source>
        <translation>El contacto anula</translation>
    </message>
    <message>
        <source>Neighbouring mobs of opposite colours cancel, if either stands on a blank.</source>
        <translation>Los mobs vecinos de colores opuestos se anulan si alguno está en una neutra.</translation>
    </message>
    <message>
        <source>A group of mobs with no liberty turns into tiles.</source>
        <translation>Un grupo de mobs sin libertades se convierte en baldosas.</translation>
    </message>
    <message>
        <source>Bonus on a blank</source>
        <translation>Extra en una neutra</translation>
    </message>
    <message>
        <source>What a mob captured on a blank gains. Only 0 conserves energy.</source>
        <translation>Lo que gana un mob capturado en una neutra. Solo el 0 conserva la energía.</translation>
    </message>
    <message>
        <source>Boxed in is dead</source>
        <translation>Sin salida, mueres</translation>
    </message>
    <message>
        <source>You lose when you are gray and cannot leave your cell.</source>
        <translation>Pierdes si eres gris y no puedes salir de tu casilla.</translation>
    </message>
    <message>
        <source>Stuck is dead</source>
        <translation>Sin jugadas, mueres</translation>
    </message>
    <message>
        <source>You lose when you hold a colour and have no legal move.</source>
        <translation>Pierdes si llevas un color y no tienes jugadas válidas.</translation>
    </message>
    <message>
        <source>The columns of a new board.</source>
        <translation>Las columnas de un tablero nuevo.</translation>
    </message>
    <message>
        <source>The rows of a new board.</source>
        <translation>Las filas de un tablero nuevo.</translation>
    </message>
    <message>
        <source>Start column</source>
        <translation>Columna inicial</translation>
    </message>
    <message>
        <source>Where you start, from 0 at the left.</source>
        <translation>Dónde empiezas, desde 0 a la izquierda.</translation>
    </message>
    <message>
        <source>Start row</source>
        <translation>Fila inicial</translation>
    </message>
    <message>
        <source>Where you start, from 0 at the top.</source>
        <translation>Dónde empiezas, desde 0 arriba.</translation>
    </message>
    <message>
        <source>The share of tiles that have no colour.</source>
        <translation>La proporción de baldosas sin color.</translation>
    </message>
    <message>
        <source>The share of the colours that is red and not green.</source>
        <translation>La proporción de las baldosas de color que son rojas y no verdes.</translation>
    </message>
    <message>
        <source>The share of cells that are walls.</source>
        <translation>La proporción de casillas que son muros.</translation>
    </message>
    <message>
        <source>Tallest stack</source>
        <translation>Pila más alta</translation>
    </message>
    <message>
        <source>Coloured tiles are worth from 1 up to this.</source>
        <translation>Las baldosas de color valen desde 1 hasta este número.</translation>
    </message>
    <message>
        <source>Mobs at the start</source>
        <translation>Mobs iniciales</translation>
    </message>
    <message>
        <source>They stand outside your row and column, as many as fit.</source>
        <translation>Se colocan fuera de tu fila y tu columna, tantos como quepan.</translation>
    </message>
    <message>
        <source>Largest mob</source>
        <translation>Mob más grande</translation>
    </message>
    <message>
        <source>Those mobs have sizes from 1 up to this.</source>
        <translation>Esos mobs tienen tamaños desde 1 hasta este número.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Steps, trades and captures can be heard.</source>
        <translation>Se oyen los pasos, intercambios y capturas.</translation>
    </message>
    <message>
        <source>Eased motion</source>
        <translation>Movimiento suave</translation>
    </message>
    <message>
        <source>Pieces glide from cell to cell. Otherwise they jump.</source>
        <translation>Las piezas se deslizan entre casillas. Si no, saltan.</translation>
    </message>
    <message>
        <source>Sparks on stacks</source>
        <translation>Chispas en las pilas</translation>
    </message>
    <message>
        <source>Tall stacks shed particles.</source>
        <translation>Las pilas altas sueltan partículas.</translation>
    </message>
    <message>
        <source>Stack display</source>
        <translation>Mostrar la pila</translation>
    </message>
    <message>
        <source>What you hold is drawn beside the board, unit by unit.</source>
        <translation>Lo que llevas se dibuja junto al tablero, unidad por unidad.</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>debe ser un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>debe estar entre: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Caminar</translation>
    </message>
    <message>
        <source>Trading</source>
        <translation>Intercambio</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Capture and death</source>
        <translation>Captura y muerte</translation>
    </message>
    <message>
        <source>New boards</source>
        <translation>Tableros nuevos</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>Aspecto y sonido</translation>
    </message>
    <message>
        <source>The start lies outside a new board, so the nearest cell is used.</source>
        <translation>El inicio queda fuera de un tablero nuevo, así que se usa la casilla más cercana.</translation>
    </message>
    <message>
        <source>A new board has no room for that many mobs.</source>
        <translation>En un tablero nuevo no caben tantos mobs.</translation>
    </message>
    <message>
        <source>You trade only when you stay, but there is no pick-up without moving: gray can never take a colour.</source>
        <translation>Solo intercambias al quedarte, pero no se recoge sin moverse: el gris nunca podrá tomar un color.</translation>
    </message>
    <message>
        <source>A drop leaves you gray on the tile you laid, and gray stops on colour: every drop is fatal.</source>
        <translation>Al soltar quedas gris sobre la baldosa que dejaste, y el gris para en el color: soltar siempre es mortal.</translation>
    </message>
    <message>
        <source>Holding even one unit, you cannot walk at all.</source>
        <translation>Con llevar una sola unidad ya no puedes caminar.</translation>
    </message>
    <message>
        <source>is not a game of Interloper</source>
        <translation>no es una partida de Interloper</translation>
    </message>
    <message>
        <source>A seed is a whole number such as 48213, or a code such as 48213/74ac27e.</source>
        <translation>Una semilla es un número entero, como 48213, o un código, como 48213/74ac27e.</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Ir ahí</translation>
    </message>
    <message>
        <source>Turn the aim</source>
        <translation>Girar la mira</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>Pedir una pista</translation>
    </message>
    <message>
        <source>Foresee the mobs&apos; moves</source>
        <translation>Prever qué harán los mobs</translation>
    </message>
    <message>
        <source>Other colours</source>
        <translation>Otros colores</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Copy seed</source>
        <translation>Copiar semilla</translation>
    </message>
    <message>
        <source>Read the position aloud</source>
        <translation>Leer la posición en voz alta</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Foresee</source>
        <translation>Prever</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Turns (par %1)</source>
        <translation>Turnos (par %1)</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turnos</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Tiles right</source>
        <translation>Correctas</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
    <message>
        <source>Holding %1 %2</source>
        <translation>Llevas %1 de %2</translation>
    </message>
    <message>
        <source>Vulnerable</source>
        <translation>Vulnerable</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>This move</source>
        <translation>Esta jugada</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Now choose a side of the cell to fire at, or the cell again to go.</source>
        <translation>Ahora elige el lado al que disparar, o de nuevo la casilla para ir.</translation>
    </message>
    <message>
        <source>Tap an outlined cell to plan a move, or a mob to read it.</source>
        <translation>Toca una casilla con borde para planear una jugada, o un mob para examinarlo.</translation>
    </message>
    <message>
        <source>Choose an outlined cell with the arrows or the mouse. Point at a mob to read it.</source>
        <translation>Elige una casilla con borde con las flechas o el ratón. Señala un mob para examinarlo.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Undo takes the move back.</source>
        <translation>Deshacer anula la jugada.</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violeta</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>Elegir casilla</translation>
    </message>
    <message>
        <source>Mouse, touch</source>
        <translation>Ratón, táctil</translation>
    </message>
    <message>
        <source>A cell, then a side of it</source>
        <translation>Una casilla y luego un lado</translation>
    </message>
    <message>
        <source>Stop on a colour to take it. That also fires a mob of the other colour.</source>
        <translation>Detente en un color para tomarlo. Eso también dispara un mob del otro color.</translation>
    </message>
    <message>
        <source>In a colour you slip through its mobs. Each stop on a blank fires one unit; opposites cancel.</source>
        <translation>Con un color atraviesas sus mobs. Cada parada en una neutra dispara una unidad; los opuestos se anulan.</translation>
    </message>
    <message>
        <source>Mobs with no free cell beside them are captured, and turn into tiles.</source>
        <translation>Los mobs sin casillas libres al lado quedan capturados y se vuelven baldosas.</translation>
    </message>
    <message>
        <source>The game was not saved. %1</source>
        <translation>No se guardó la partida. %1</translation>
    </message>
    <message>
        <source>Last %1 · Best %2</source>
        <translation>Última %1 · Récord %2</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>%1 de 3 estrellas</translation>
    </message>
    <message>
        <source>Player %1 Wins</source>
        <translation>Gana el jugador %1</translation>
    </message>
    <message>
        <source>A Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Moriste</translation>
    </message>
    <message>
        <source>End of the Replay</source>
        <translation>Fin de la repetición</translation>
    </message>
    <message>
        <source>Game Ended</source>
        <translation>Partida terminada</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>You Won, Under Par</source>
        <translation>Ganaste bajo par</translation>
    </message>
    <message>
        <source>You Won, on Par</source>
        <translation>Ganaste en el par</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>Buscando un camino…</translation>
    </message>
    <message numerus="yes">
        <source>The move under the cursor leads to a win in %n turn(s).</source>
        <translation>
            <numerusform>La jugada bajo el cursor lleva a ganar en %n turno.</numerusform>
            <numerusform>La jugada bajo el cursor lleva a ganar en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is in sight yet, but the move under the cursor leads furthest.</source>
        <translation>Aún no hay victoria a la vista, pero la jugada bajo el cursor es la que llega más lejos.</translation>
    </message>
    <message>
        <source>There is no win from here. Undo, or restart.</source>
        <translation>Desde aquí no se puede ganar. Deshaz o reinicia.</translation>
    </message>
    <message>
        <source>Copied. Whoever puts %1 in the Seed box of the Maps page gets this board.</source>
        <translation>Copiada. Quien ponga %1 en el cuadro Semilla de la página Mapas tendrá este tablero.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>arriba</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>down</source>
        <translation>abajo</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>The %1 mob grows to %2</source>
        <translation>El mob %1 crece a %2</translation>
    </message>
    <message>
        <source>The %1 mob vanishes</source>
        <translation>El mob %1 desaparece</translation>
    </message>
    <message>
        <source>The %1 mob shrinks to %2</source>
        <translation>El mob %1 se reduce a %2</translation>
    </message>
    <message>
        <source>It becomes a new mob</source>
        <translation>Se vuelve un mob nuevo</translation>
    </message>
    <message>
        <source>Pick up %1 %2</source>
        <translation>Recoges %1 de %2</translation>
    </message>
    <message>
        <source>Lay down %1 %2</source>
        <translation>Dejas %1 de %2</translation>
    </message>
    <message>
        <source>Spend your last %1</source>
        <translation>Gastas tu último %1</translation>
    </message>
    <message>
        <source>Spend 1 %1</source>
        <translation>Gastas 1 de %1</translation>
    </message>
    <message>
        <source>Fire %1 to %2 sides</source>
        <translation>Disparas %1 a %2 lados</translation>
    </message>
    <message>
        <source>Fire %1 %2, %3</source>
        <translation>Disparas %1 de %2, %3</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>muro</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>borde</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>neutra</translation>
    </message>
    <message>
        <source>%1 tile worth %2</source>
        <translation>baldosa de color %1 y valor %2</translation>
    </message>
    <message>
        <source>%1 mob of size %2</source>
        <translation>mob %1 de tamaño %2</translation>
    </message>
    <message>
        <source>your rival</source>
        <translation>tu rival</translation>
    </message>
    <message>
        <source>you</source>
        <translation>tú</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>should be blank</source>
        <translation>debe ser neutra</translation>
    </message>
    <message>
        <source>should be %1</source>
        <translation>debe ser de color %1</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3.</source>
        <translation>Columna %1, fila %2: %3.</translation>
    </message>
    <message>
        <source>You are gray.</source>
        <translation>Eres gris.</translation>
    </message>
    <message>
        <source>You hold %1 %2.</source>
        <translation>Llevas %1 de %2.</translation>
    </message>
    <message>
        <source>Player %1 to move. %2</source>
        <translation>Le toca al jugador %1. %2</translation>
    </message>
    <message>
        <source>%1 %2 picked up</source>
        <translation>recogida de %1 de %2</translation>
    </message>
    <message>
        <source>%1 %2 laid down</source>
        <translation>depósito de %1 de %2</translation>
    </message>
    <message>
        <source>%1 %2 fired</source>
        <translation>disparo de %1 de %2</translation>
    </message>
    <message>
        <source>%1 %2 lost for want of room</source>
        <translation>pérdida de %1 de %2 por falta de espacio</translation>
    </message>
    <message>
        <source>%1 %2 spawned</source>
        <translation>aparición de %1 de %2</translation>
    </message>
    <message>
        <source>%1 %2 cancelled by a shot</source>
        <translation>un disparo anula %1 de %2</translation>
    </message>
    <message>
        <source>%1 %2 cancelled by contact</source>
        <translation>el contacto anula %1 de %2</translation>
    </message>
    <message>
        <source>%1 %2 captured</source>
        <translation>captura de %1 de %2</translation>
    </message>
    <message>
        <source>%1 %2 added by a blank</source>
        <translation>una neutra añade %1 de %2</translation>
    </message>
    <message>
        <source>Reach the bottom row</source>
        <translation>Llega a la última fila</translation>
    </message>
    <message>
        <source>Reach a flag</source>
        <translation>Llega a una bandera</translation>
    </message>
    <message>
        <source>Match the marked tiles</source>
        <translation>Iguala las baldosas marcadas</translation>
    </message>
    <message>
        <source>Clear all the mobs</source>
        <translation>Elimina todos los mobs</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>Juega libremente</translation>
    </message>
    <message>
        <source>You were surrounded while gray.</source>
        <translation>Te rodearon siendo gris.</translation>
    </message>
    <message>
        <source>You had no legal move left.</source>
        <translation>No te quedaban jugadas válidas.</translation>
    </message>
    <message>
        <source>You ran out of turns.</source>
        <translation>Te quedaste sin turnos.</translation>
    </message>
    <message>
        <source>Every mob hunts you, and you die if you are boxed in.</source>
        <translation>Todos los mobs te cazan, y mueres si te encierran.</translation>
    </message>
    <message>
        <source>Every mob hunts you.</source>
        <translation>Todos los mobs te cazan.</translation>
    </message>
    <message>
        <source>Step on a colour to take it.</source>
        <translation>Pisa un color para tomarlo.</translation>
    </message>
    <message>
        <source>Stay on a colour to take it.</source>
        <translation>Quédate en un color para tomarlo.</translation>
    </message>
    <message>
        <source>You pass through %1 mobs; %2 blocks you.</source>
        <translation>Atraviesas los mobs de color %1; el %2 te bloquea.</translation>
    </message>
    <message>
        <source>The %1 mobs leave you be; %2 hunts you.</source>
        <translation>Los mobs de color %1 te ignoran; el %2 te caza.</translation>
    </message>
    <message>
        <source>A stop on a blank lays it all down.</source>
        <translation>Al parar en una neutra lo dejas todo.</translation>
    </message>
    <message>
        <source>Each stop on a blank spends 1.</source>
        <translation>Cada parada en una neutra gasta 1.</translation>
    </message>
    <message>
        <source>Stay on a blank to drop.</source>
        <translation>Quédate en una neutra para soltar.</translation>
    </message>
    <message>
        <source>Your walk: %1.</source>
        <translation>Tus pasos: %1.</translation>
    </message>
    <message>
        <source>No move is legal: undo or restart</source>
        <translation>Sin jugadas válidas: deshaz o reinicia</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>Te quedas aquí</translation>
    </message>
    <message>
        <source>Walk 1 step</source>
        <translation>Das 1 paso</translation>
    </message>
    <message>
        <source>Walk %1 steps</source>
        <translation>Das %1 pasos</translation>
    </message>
    <message>
        <source>This move wins</source>
        <translation>Esta jugada gana</translation>
    </message>
    <message>
        <source>This move loses</source>
        <translation>Esta jugada pierde</translation>
    </message>
    <message>
        <source>Mobs captured: %1</source>
        <translation>Mobs capturados: %1</translation>
    </message>
    <message>
        <source>Up: %1. Right: %2. Down: %3. Left: %4.</source>
        <translation>Arriba: %1. Derecha: %2. Abajo: %3. Izquierda: %4.</translation>
    </message>
    <message>
        <source>The board is %1 by %2.</source>
        <translation>El tablero es de %1 por %2.</translation>
    </message>
    <message>
        <source>Turn %1.</source>
        <translation>Turno %1.</translation>
    </message>
    <message>
        <source>Mobs that moved: %1.</source>
        <translation>Mobs que se movieron: %1.</translation>
    </message>
    <message>
        <source>It hunts you on sight.</source>
        <translation>Te caza en cuanto te ve.</translation>
    </message>
    <message>
        <source>It ignores you.</source>
        <translation>Te ignora.</translation>
    </message>
    <message>
        <source>It takes you for a friend.</source>
        <translation>Te toma por amigo.</translation>
    </message>
    <message>
        <source>Size %1: walks %2, sees %3.</source>
        <translation>Tamaño %1: camina %2, ve %3.</translation>
    </message>
    <message>
        <source>&quot;to&quot; must be a cell, as [x, y]</source>
        <translation>&quot;to&quot; debe ser una casilla, como [x, y]</translation>
    </message>
    <message>
        <source>&quot;aim&quot; must be one of: %1</source>
        <translation>&quot;aim&quot; debe estar entre: %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>turno %1</translation>
    </message>
    <message>
        <source>illegal move: %1</source>
        <translation>jugada no válida: %1</translation>
    </message>
    <message>
        <source>The map has no goal.</source>
        <translation>El mapa no tiene objetivo.</translation>
    </message>
    <message>
        <source>Walls cut the start off from the goal.</source>
        <translation>Los muros separan el inicio del objetivo.</translation>
    </message>
    <message>
        <source>The pattern wants a colour on the wall at %1.</source>
        <translation>El patrón pide un color en el muro de %1.</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation>Se agotó el tiempo de búsqueda.</translation>
    </message>
    <message>
        <source>The search filled its %1 MiB of memory.</source>
        <translation>La búsqueda llenó sus %1 MiB de memoria.</translation>
    </message>
    <message>
        <source>No way of playing wins within the turn limit.</source>
        <translation>No hay forma de ganar dentro del límite de turnos.</translation>
    </message>
    <message>
        <source>No way of playing wins.</source>
        <translation>No hay forma de ganar.</translation>
    </message>
    <message>
        <source>The board is too large to search: the limit is %1 cells.</source>
        <translation>El tablero es demasiado grande para buscar: el límite es de %1 casillas.</translation>
    </message>
    <message>
        <source>there is no state &quot;%1&quot;; the states are: %2</source>
        <translation>no existe el estado &quot;%1&quot;; los estados son: %2</translation>
    </message>
    <message>
        <source>an enemy needs from 1 to %1 states</source>
        <translation>un enemigo necesita de 1 a %1 estados</translation>
    </message>
    <message>
        <source>another state is already called &quot;%1&quot;</source>
        <translation>ya hay otro estado llamado &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this enemy file is missing</source>
        <translation>falta este archivo de enemigo</translation>
    </message>
    <message>
        <source>the mask of frame %1 is damaged</source>
        <translation>la máscara del fotograma %1 está dañada</translation>
    </message>
    <message>
        <source>needs one mask for each of 1 to %1 frames</source>
        <translation>necesita de 1 a %1 fotogramas, cada uno con su máscara</translation>
    </message>
    <message>
        <source>needs at least one animation</source>
        <translation>necesita al menos una animación</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be %3.</source>
        <translation>&quot;%1&quot; es &quot;%2&quot;, pero debe ser %3.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>what it sets off is no longer there.</source>
        <translation>lo que activa ya no existe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step, and is left out.</source>
        <translation>&quot;%1&quot; no es un paso, y se omite.</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>what it spawns</source>
        <translation>lo que genera</translation>
    </message>
    <message>
        <source>Level settings: %1</source>
        <translation>Ajustes del nivel: %1</translation>
    </message>
    <message>
        <source>is not a Knight&apos;s Run level: its &quot;game&quot; is &quot;%1&quot;</source>
        <translation>no es un nivel de Knight&apos;s Run: su &quot;game&quot; es &quot;%1&quot;</translation>
    </message>
    <message>
        <source>There is no start. Place one, or she begins on the leftmost ground.</source>
        <translation>No hay inicio. Coloca uno, o ella empezará en el suelo más a la izquierda.</translation>
    </message>
    <message>
        <source>it is inside a wall.</source>
        <translation>está dentro de un muro.</translation>
    </message>
    <message>
        <source>only the first start counts.</source>
        <translation>solo cuenta el primer inicio.</translation>
    </message>
    <message>
        <source>it sets off nothing.</source>
        <translation>no activa nada.</translation>
    </message>
    <message>
        <source>it has no enemies to send.</source>
        <translation>no tiene enemigos que enviar.</translation>
    </message>
    <message>
        <source>there is no key, and nothing sets it off.</source>
        <translation>no hay llave, y nada la activa.</translation>
    </message>
    <message>
        <source>The goal is to defeat the boss, but no enemy here is a boss.</source>
        <translation>El objetivo es vencer al jefe, pero aquí ningún enemigo es jefe.</translation>
    </message>
    <message>
        <source>The goal is a score, but the score needed is 0.</source>
        <translation>El objetivo es una puntuación, pero la necesaria es 0.</translation>
    </message>
    <message>
        <source>The goal needs %1 points, but the enemies and gems give at most %2.</source>
        <translation>El objetivo exige %1 puntos, pero los enemigos y las gemas dan como mucho %2.</translation>
    </message>
    <message>
        <source>There is no exit. Place one, or choose another goal.</source>
        <translation>No hay salida. Coloca una o elige otro objetivo.</translation>
    </message>
    <message>
        <source>it cannot be reached: it is walled off, or too high.</source>
        <translation>no se puede alcanzar: está tras un muro o a demasiada altura.</translation>
    </message>
    <message>
        <source>Sets off</source>
        <translation>Activa</translation>
    </message>
    <message>
        <source>As its kind</source>
        <translation>Según su tipo</translation>
    </message>
    <message>
        <source>Starts facing right</source>
        <translation>Empieza hacia la derecha</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Scales its speeds and rhythms.</source>
        <translation>Escala sus velocidades y ritmos.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>When it is beaten.</source>
        <translation>Al ser vencido.</translation>
    </message>
    <message>
        <source>Each wave is one of these.</source>
        <translation>Cada oleada es de uno de estos.</translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation>Por oleada</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Oleadas</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Changes every</source>
        <translation>Cambia cada</translation>
    </message>
    <message>
        <source>Draws other enemies from its list, and gets faster.</source>
        <translation>Elige otros enemigos de su lista y se acelera.</translation>
    </message>
    <message>
        <source>Waits until a wave is beaten</source>
        <translation>Espera a que caiga la oleada</translation>
    </message>
    <message>
        <source>Enters at the view&apos;s right edge</source>
        <translation>Entra por el borde derecho</translation>
    </message>
    <message>
        <source>At this spawner&apos;s heights, wherever the knight is.</source>
        <translation>A las alturas de este generador, esté donde esté la caballera.</translation>
    </message>
    <message>
        <source>Only while the level scrolls</source>
        <translation>Solo mientras avanza el nivel</translation>
    </message>
    <message>
        <source>When its last wave is beaten.</source>
        <translation>Al caer su última oleada.</translation>
    </message>
    <message>
        <source>The score that earns it.</source>
        <translation>La puntuación para ganarla.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>Llega a la salida</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>Logra una puntuación</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobrevive</translation>
    </message>
    <message>
        <source>Defeat the boss</source>
        <translation>Vence al jefe</translation>
    </message>
    <message>
        <source>Score needed</source>
        <translation>Puntos necesarios</translation>
    </message>
    <message>
        <source>To reach, or to have at the end of a survival.</source>
        <translation>Los que hay que lograr, o tener al final de una supervivencia.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Corazones</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Escenario</translation>
    </message>
    <message>
        <source>Night wood</source>
        <translation>Bosque nocturno</translation>
    </message>
    <message>
        <source>Crystal caves</source>
        <translation>Cuevas de cristal</translation>
    </message>
    <message>
        <source>Dawn ruins</source>
        <translation>Ruinas al alba</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Classic has a huge jump and hits by boxes.</source>
        <translation>Clásico tiene un salto enorme y golpes por cajas.</translation>
    </message>
    <message>
        <source>Scrolls at</source>
        <translation>Avanza a</translation>
    </message>
    <message>
        <source>Moves freely</source>
        <translation>Movimiento libre</translation>
    </message>
    <message>
        <source>The ground repeats for ever</source>
        <translation>El suelo se repite sin fin</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>Bronce</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>Plata</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Oro</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Where the knight begins.</source>
        <translation>Donde empieza la caballera.</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Punto de control</translation>
    </message>
    <message>
        <source>She returns here after a fall.</source>
        <translation>Ella vuelve aquí tras una caída.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Wins a level whose goal is the exit.</source>
        <translation>Gana un nivel cuyo objetivo es la salida.</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Gives back a lost heart.</source>
        <translation>Devuelve un corazón perdido.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Worth a point.</source>
        <translation>Vale un punto.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Opens one door.</source>
        <translation>Abre una puerta.</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Opens to a key, unless something else sets it off.</source>
        <translation>Se abre con una llave, salvo que otra cosa la active.</translation>
    </message>
    <message>
        <source>Starts open</source>
        <translation>Empieza abierta</translation>
    </message>
    <message>
        <source>Then setting it off shuts it.</source>
        <translation>Entonces, activarla la cierra.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>Shows its text when she is near.</source>
        <translation>Muestra su texto cuando ella se acerca.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Plataforma móvil</translation>
    </message>
    <message>
        <source>Travels along its path.</source>
        <translation>Recorre su ruta.</translation>
    </message>
    <message>
        <source>Wakes as the view nears it, or when it is set off.</source>
        <translation>Despierta al acercarse la cámara o al activarse.</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Generador</translation>
    </message>
    <message>
        <source>Sends waves of enemies from inside its area.</source>
        <translation>Envía oleadas de enemigos desde su área.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Activador</translation>
    </message>
    <message>
        <source>When she enters it.</source>
        <translation>Cuando ella entra.</translation>
    </message>
    <message>
        <source>Plays when she enters it, or when it is set off.</source>
        <translation>Se reproduce cuando ella entra o al activarse.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>When it ends.</source>
        <translation>Al terminar.</translation>
    </message>
    <message>
        <source>The collision &quot;%1&quot; is not one of: %2.</source>
        <translation>La colisión &quot;%1&quot; no está entre: %2.</translation>
    </message>
    <message>
        <source>A level is limited to 4096 × 4096 cells in all, and %1 on a side.</source>
        <translation>Un nivel tiene un límite de 4096 × 4096 casillas en total y %1 por lado.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>Última</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Jump, climb</source>
        <translation>Saltar, trepar</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>Agacharse</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Show hit boxes</source>
        <translation>Ver zonas de golpe</translation>
    </message>
    <message>
        <source>Show your ghost</source>
        <translation>Ver tu fantasma</translation>
    </message>
    <message>
        <source>two players</source>
        <translation>dos jugadores</translation>
    </message>
    <message>
        <source>Press a key to go on from here</source>
        <translation>Pulsa una tecla para seguir desde aquí</translation>
    </message>
    <message>
        <source>From the Checkpoint</source>
        <translation>Desde el punto de control</translation>
    </message>
    <message>
        <source>Hearts: %1.</source>
        <translation>Corazones: %1.</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>Puntos: %1.</translation>
    </message>
    <message>
        <source>The Replay Ends</source>
        <translation>Fin de la repetición</translation>
    </message>
    <message>
        <source>The Run Is Over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>You Lost</source>
        <translation>Perdiste</translation>
    </message>
    <message>
        <source>%1 within %2 seconds</source>
        <translation>%1 en %2 segundos</translation>
    </message>
    <message>
        <source>Score %1 points</source>
        <translation>Consigue %1 puntos</translation>
    </message>
    <message>
        <source>Score all you can before your hearts run out</source>
        <translation>Suma puntos mientras te queden corazones</translation>
    </message>
    <message>
        <source>Survive %1 seconds and score %2 points</source>
        <translation>Sobrevive %1 segundos y consigue %2 puntos</translation>
    </message>
    <message>
        <source>Survive %1 seconds</source>
        <translation>Sobrevive %1 segundos</translation>
    </message>
    <message>
        <source>%1% speed</source>
        <translation>%1% de velocidad</translation>
    </message>
    <message>
        <source>Strike an enemy for a point. One press is one swing, so time it.</source>
        <translation>Golpea a un enemigo y gana un punto. Cada pulsación es un tajo: calcula bien.</translation>
    </message>
    <message>
        <source>An enemy&apos;s touch costs a heart and a point.</source>
        <translation>Tocar a un enemigo cuesta un corazón y un punto.</translation>
    </message>
    <message>
        <source>Dash to speed the wood up. Crouch to stop it.</source>
        <translation>Impúlsate para acelerar el bosque. Agáchate para pararlo.</translation>
    </message>
    <message>
        <source>Hold jump to go higher. Dash in the air to go further.</source>
        <translation>Mantén el salto para subir más. Impúlsate en el aire para llegar más lejos.</translation>
    </message>
    <message>
        <source>%1  or swipe</source>
        <translation>%1  o desliza</translation>
    </message>
    <message>
        <source>%1  or swipe up</source>
        <translation>%1  o desliza arriba</translation>
    </message>
    <message>
        <source>%1  or swipe down</source>
        <translation>%1  o desliza abajo</translation>
    </message>
    <message>
        <source>%1  or tap</source>
        <translation>%1  o toca</translation>
    </message>
    <message>
        <source>%1  or a long swipe</source>
        <translation>%1  o desliza lejos</translation>
    </message>
    <message>
        <source>Drop through a ledge</source>
        <translation>Bajar de una repisa</translation>
    </message>
    <message>
        <source>Hit boxes, your ghost</source>
        <translation>Zonas de golpe, fantasma</translation>
    </message>
    <message>
        <source>Player 2 moves</source>
        <translation>Mover al jugador 2</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>No hearts left</source>
        <translation>Sin corazones</translation>
    </message>
    <message>
        <source>It takes %1 points</source>
        <translation>Hacen falta %1 puntos</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>partitura %1</translation>
    </message>
    <message>
        <source>there is no such chart: the song has %1, counted from 0</source>
        <translation>esa partitura no existe: la canción tiene %1, contadas desde 0</translation>
    </message>
    <message>
        <source>Step 1 of 2</source>
        <translation>Paso 1 de 2</translation>
    </message>
    <message>
        <source>Step 2 of 2</source>
        <translation>Paso 2 de 2</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Escuchar</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Tap Space on every click you hear.</source>
        <translation>Pulsa Espacio con cada clic que oigas.</translation>
    </message>
    <message>
        <source>Tap Space as each arrow lines up.</source>
        <translation>Pulsa Espacio cuando encaje cada flecha.</translation>
    </message>
    <message>
        <source>Your Offsets</source>
        <translation>Tus desfases</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Use These Offsets</source>
        <translation>Usar estos desfases</translation>
    </message>
    <message>
        <source>These Offsets Are in Use</source>
        <translation>Desfases en uso</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibración</translation>
    </message>
    <message>
        <source>Speakers and headphones are late. Tap to the clicks by ear alone.</source>
        <translation>Los altavoces y auriculares se retrasan. Sigue los clics solo de oído.</translation>
    </message>
    <message>
        <source>So are screens. Tap to the silent arrows by eye alone.</source>
        <translation>Las pantallas también. Sigue las flechas mudas solo con la vista.</translation>
    </message>
    <message>
        <source>Space, a lane&apos;s key or touch</source>
        <translation>Espacio, tecla de carril o toque</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms antes</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms tarde</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>¡Imparable!</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>¡En racha!</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>¡Bien!</translation>
    </message>
    <message>
        <source>early</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>late</source>
        <translation>tarde</translation>
    </message>
    <message>
        <source>Ahead by</source>
        <translation>Ganas por</translation>
    </message>
    <message>
        <source>Behind by</source>
        <translation>Pierdes por</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>No fail</source>
        <translation>Sin derrota</translation>
    </message>
    <message>
        <source>The Left Player Wins</source>
        <translation>Gana el jugador izquierdo</translation>
    </message>
    <message>
        <source>The Right Player Wins</source>
        <translation>Gana el jugador derecho</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Practice Ended</source>
        <translation>Fin de la práctica</translation>
    </message>
    <message>
        <source>Full Combo! Grade %1</source>
        <translation>¡Combo completo! Rango %1</translation>
    </message>
    <message>
        <source>Cleared with Grade %1</source>
        <translation>Superada con rango %1</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Mejor combo</translation>
    </message>
    <message>
        <source>Holds kept</source>
        <translation>Largas logradas</translation>
    </message>
    <message>
        <source>Mines hit</source>
        <translation>Minas pisadas</translation>
    </message>
    <message>
        <source>Life: %1%.</source>
        <translation>Vida: %1%.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Lap %1</source>
        <translation>Vuelta %1</translation>
    </message>
    <message>
        <source>Last lap %1</source>
        <translation>Última vuelta %1</translation>
    </message>
    <message>
        <source>Press each arrow as it lines up</source>
        <translation>Pulsa cada flecha cuando encaje</translation>
    </message>
    <message>
        <source>Fantastic</source>
        <translation>Fantástico</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>Excelente</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>Genial</translation>
    </message>
    <message>
        <source>Decent</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Way off</source>
        <translation>Muy lejos</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Mantenida</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>This song has no music.</source>
        <translation>Esta canción no tiene música.</translation>
    </message>
    <message>
        <source>The music file &quot;%1&quot; is missing.</source>
        <translation>Falta el archivo de música &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Press a lane&apos;s key just as its arrow meets the fixed one.</source>
        <translation>Pulsa la tecla de un carril justo cuando su flecha llegue a la fija.</translation>
    </message>
    <message>
        <source>Keep the key down through a smooth hold. Drum on it through a spiky roll.</source>
        <translation>Mantén la tecla en las notas largas lisas. Repiquetea en los redobles con púas.</translation>
    </message>
    <message>
        <source>Keep off a mine as it passes. Let go of the key on a diamond.</source>
        <translation>No pulses cuando pase una mina. Suelta la tecla en los rombos.</translation>
    </message>
    <message>
        <source>A hit is worth 100. A missed arrow or a stray press costs one of your 20 hearts.</source>
        <translation>Un acierto vale 100. Fallar una flecha o pulsar de más cuesta uno de tus 20 corazones.</translation>
    </message>
    <message>
        <source>The closer you are, the more you score. Misses drain the life bar; stray presses are free.</source>
        <translation>A más precisión, más puntos. Los fallos gastan la barra de vida; pulsar de más no cuesta.</translation>
    </message>
    <message>
        <source>The left player</source>
        <translation>Jugador izquierdo</translation>
    </message>
    <message>
        <source>The right player</source>
        <translation>Jugador derecho</translation>
    </message>
    <message>
        <source>The four lanes</source>
        <translation>Los cuatro carriles</translation>
    </message>
    <message>
        <source>Touch or click</source>
        <translation>Toque o clic</translation>
    </message>
    <message>
        <source>The lane under your finger</source>
        <translation>El carril bajo tu dedo</translation>
    </message>
    <message>
        <source>Fake regions are lost, so their notes will be judged.</source>
        <translation>Se pierden las zonas falsas, así que sus notas contarán.</translation>
    </message>
    <message>
        <source>Scroll factors are lost.</source>
        <translation>Se pierden los factores de avance.</translation>
    </message>
    <message>
        <source>Speed changes are lost.</source>
        <translation>Se pierden los cambios de velocidad.</translation>
    </message>
    <message>
        <source>A chart&apos;s own music is lost.</source>
        <translation>Se pierde la música propia de una partitura.</translation>
    </message>
    <message>
        <source>The charts&apos; names and credits are lost; their descriptions are kept.</source>
        <translation>Se pierden los nombres y créditos de las partituras; sus descripciones se conservan.</translation>
    </message>
    <message>
        <source>has a chart of more than the limit of %L1 measures</source>
        <translation>tiene una partitura que supera el límite de %L1 compases</translation>
    </message>
    <message>
        <source>has a measure of more than the limit of %L1 rows</source>
        <translation>tiene un compás que supera el límite de %L1 filas</translation>
    </message>
    <message>
        <source>has a chart of more than the limit of %L1 notes</source>
        <translation>tiene una partitura que supera el límite de %L1 notas</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 measures and list entries</source>
        <translation>supera el límite de %L1 compases y entradas de lista</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 tags</source>
        <translation>supera el límite de %L1 etiquetas</translation>
    </message>
    <message>
        <source>is not a song: it has no simfile tag, such as #TITLE or #NOTES</source>
        <translation>no es una canción: no tiene ninguna etiqueta de simfile, como #TITLE o #NOTES</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Desafío</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a chart&apos;s difficulty</comment>
        <translation>Editar</translation>
    </message>
    <message>
        <source>%1 has no arrows.</source>
        <translation>%1 no tiene flechas.</translation>
    </message>
    <message>
        <source>a hold or roll never ends, so it is not played.</source>
        <translation>una nota larga o un redoble no termina nunca, así que no se juega.</translation>
    </message>
    <message>
        <source>the end of a hold has no head.</source>
        <translation>el final de una nota larga no tiene inicio.</translation>
    </message>
    <message>
        <source>three keys are needed at once.</source>
        <translation>hacen falta tres teclas a la vez.</translation>
    </message>
    <message>
        <source>the notes from here on come after the music&apos;s end.</source>
        <translation>las notas a partir de aquí quedan tras el final de la música.</translation>
    </message>
    <message>
        <source>The music cannot be played: %1</source>
        <translation>No se puede reproducir la música: %1</translation>
    </message>
    <message>
        <source>The song has no music yet.</source>
        <translation>La canción aún no tiene música.</translation>
    </message>
    <message>
        <source>No tempo is given, so 60 BPM is used.</source>
        <translation>No se indica el tempo, así que se usan 60 BPM.</translation>
    </message>
    <message>
        <source>A tileset cannot be used; its cells are kept. %1</source>
        <translation>No se puede usar un tileset; sus casillas se conservan. %1</translation>
    </message>
    <message>
        <source>A template cannot be used. %1</source>
        <translation>No se puede usar una plantilla. %1</translation>
    </message>
    <message>
        <source>Layer &quot;%1&quot; has cells whose tile is in no tileset (%2), such as (%3, %4).</source>
        <translation>La capa &quot;%1&quot; tiene casillas cuya baldosa no está en ningún tileset (%2), como (%3, %4).</translation>
    </message>
    <message>
        <source>has more cells than its size of %1</source>
        <translation>tiene más casillas que su tamaño de %1</translation>
    </message>
    <message>
        <source>has %1 cells where its size needs %2</source>
        <translation>tiene %1 casillas, pero su tamaño requiere %2</translation>
    </message>
    <message>
        <source>cell (%1, %2) is not a tile number</source>
        <translation>la casilla (%1, %2) no es un número de baldosa</translation>
    </message>
    <message>
        <source>its compressed cells are damaged</source>
        <translation>sus casillas comprimidas están dañadas</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not a number</source>
        <translation>%1 &quot;%2&quot; no es un número</translation>
    </message>
    <message>
        <source>%1 %2 is too large</source>
        <translation>%1 %2 es demasiado grande</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a whole number from %3 to %4</source>
        <translation>%1 es %2, pero debe ser un número entero de %3 a %4</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; must be 0 or 1</source>
        <translation>%1 &quot;%2&quot; debe ser 0 o 1</translation>
    </message>
    <message>
        <source>has more than the limit of %1 properties</source>
        <translation>supera el límite de %1 propiedades</translation>
    </message>
    <message>
        <source>&quot;%1&quot; inside &quot;%2&quot; is unknown, and a save will leave it out.</source>
        <translation>No se reconoce &quot;%1&quot; dentro de &quot;%2&quot;, y se omitirá al guardar.</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not one of: %3</source>
        <translation>%1 &quot;%2&quot; no está entre: %3</translation>
    </message>
    <message>
        <source>has more than the limit of %1 elements</source>
        <translation>supera el límite de %1 elementos</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 64 groups or %1 elements</source>
        <translation>supera el límite de anidación de 64 grupos o %1 elementos</translation>
    </message>
    <message>
        <source>%1 × %2 cells is over the limit of %3 in a layer</source>
        <translation>%1 × %2 casillas supera el límite de %3 por capa</translation>
    </message>
    <message>
        <source>the encoding &quot;%1&quot; is unknown</source>
        <translation>la codificación &quot;%1&quot; es desconocida</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; is unknown</source>
        <translation>la compresión &quot;%1&quot; es desconocida</translation>
    </message>
    <message>
        <source>has more than the limit of %1 tilesets</source>
        <translation>supera el límite de %1 tilesets</translation>
    </message>
    <message>
        <source>its orientation is %1, and only orthogonal maps can be opened</source>
        <translation>su orientación es %1, y solo se pueden abrir mapas ortogonales</translation>
    </message>
    <message>
        <source>is past the limit of %1 layers</source>
        <translation>supera el límite de %1 capas</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 groups</source>
        <translation>supera el límite de %1 grupos anidados</translation>
    </message>
    <message>
        <source>has no cell data</source>
        <translation>no tiene datos de casillas</translation>
    </message>
    <message>
        <source>has no object</source>
        <translation>no tiene ningún objeto</translation>
    </message>
    <message>
        <source>its layers hold more than the limit of %1 cells</source>
        <translation>sus capas superan el límite de %1 casillas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point</source>
        <translation>&quot;%1&quot; no es un punto</translation>
    </message>
    <message>
        <source>is not a Tiled file</source>
        <translation>no es un archivo de Tiled</translation>
    </message>
    <message>
        <source>is a Tiled %1, not a %2</source>
        <translation>es un archivo de Tiled de tipo %1, no %2</translation>
    </message>
    <message>
        <source>is not a Tiled %1</source>
        <translation>no es un archivo de Tiled de tipo %1</translation>
    </message>
    <message>
        <source>wangid &quot;%1&quot; must be eight of the set&apos;s colours</source>
        <translation>wangid &quot;%1&quot; debe constar de ocho colores del conjunto</translation>
    </message>
    <message>
        <source>has more than the limit of %1 attributes</source>
        <translation>supera el límite de %1 atributos</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>no es XML válido: %1</translation>
    </message>
    <message>
        <source>declares XML entities or defaults of its own, and the limit is none</source>
        <translation>declara entidades XML o valores predeterminados propios, y no se admite ninguno</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Cosas</translation>
    </message>
    <message>
        <source>Take turns. The first to the goal wins, and so does the last one standing. You block each other, and a mob moves after whoever is nearer to it.</source>
        <translation>Por turnos. Gana quien llegue antes a la meta, o quien quede en pie. Los jugadores se bloquean entre sí, y cada mob sigue al que tenga más cerca.</translation>
    </message>
    <message>
        <source>Mobs spawned</source>
        <translation>Mobs generados</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 lines</source>
        <translation>supera el límite de %L1 líneas</translation>
    </message>
    <message>
        <source>Layer &quot;%1&quot; has cells outside the map, and a save will leave them out.</source>
        <translation>La capa &quot;%1&quot; tiene casillas fuera del mapa, que se perderán al guardar.</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 notes in all</source>
        <translation>supera el límite de %L1 notas en total</translation>
    </message>
    <message>
        <source>no shot can go north from %1</source>
        <translation>ningún disparo puede ir al norte desde %1</translation>
    </message>
    <message>
        <source>no shot can go east from %1</source>
        <translation>ningún disparo puede ir al este desde %1</translation>
    </message>
    <message>
        <source>no shot can go south from %1</source>
        <translation>ningún disparo puede ir al sur desde %1</translation>
    </message>
    <message>
        <source>no shot can go west from %1</source>
        <translation>ningún disparo puede ir al oeste desde %1</translation>
    </message>
    <message>
        <source>The mob at %1: %2.</source>
        <translation>El mob en %1: %2.</translation>
    </message>
    <message>
        <source>The start at %1: %2.</source>
        <translation>El inicio en %1: %2.</translation>
    </message>
    <message>
        <source>The goal at %1: %2.</source>
        <translation>El objetivo en %1: %2.</translation>
    </message>
    <message>
        <source>The stack at %1: %2.</source>
        <translation>La pila en %1: %2.</translation>
    </message>
    <message>
        <source>The second start at %1: %2.</source>
        <translation>El segundo inicio en %1: %2.</translation>
    </message>
    <message>
        <source>Blank, % of tiles</source>
        <translation>Neutras, % del suelo</translation>
    </message>
    <message>
        <source>Red, % of coloured</source>
        <translation>Rojas, % de las de color</translation>
    </message>
    <message>
        <source>Walls, % of cells</source>
        <translation>Muros, % de casillas</translation>
    </message>
    <message>
        <source>The finished pattern</source>
        <translation>El patrón terminado</translation>
    </message>
    <message>
        <source>The par of %1 cannot be reached: no way of playing wins so soon.</source>
        <translation>El par de %1 es inalcanzable: no hay forma de ganar tan pronto.</translation>
    </message>
    <message>
        <source>is the name of a built-in enemy; choose another</source>
        <translation>es el nombre de un enemigo incluido; elige otro</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>Falta el archivo %1.</translation>
    </message>
    <message numerus="yes">
        <source>Brings back %n note(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>Recupera %n nota en &quot;%1&quot;</numerusform>
            <numerusform>Recupera %n notas en &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n note(s) from &quot;%1&quot;</source>
        <translation>
            <numerusform>Quita %n nota de &quot;%1&quot;</numerusform>
            <numerusform>Quita %n notas de &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes the settings of &quot;%1&quot;</source>
        <translation>Cambia los ajustes de &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Brings back the chart &quot;%1&quot;</source>
        <translation>Recupera la partitura &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Removes the chart &quot;%1&quot;</source>
        <translation>Quita la partitura &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Changes the song&apos;s timing</source>
        <translation>Cambia la sincronía de la canción</translation>
    </message>
    <message>
        <source>Changes the song&apos;s details</source>
        <translation>Cambia los datos de la canción</translation>
    </message>
    <message>
        <source>Restoring it:</source>
        <translation>Al restaurarla:</translation>
    </message>
    <message>
        <source>Brings back the layer &quot;%1&quot;</source>
        <translation>Recupera la capa &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Removes the layer &quot;%1&quot;</source>
        <translation>Quita la capa &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Changes the size to %1 × %2</source>
        <translation>Cambia el tamaño a %1 × %2</translation>
    </message>
    <message>
        <source>Changes the tilesets</source>
        <translation>Cambia los tilesets</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n cell(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>Cambia %n casilla en &quot;%1&quot;</numerusform>
            <numerusform>Cambia %n casillas en &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brings back %n object(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>Recupera %n objeto en &quot;%1&quot;</numerusform>
            <numerusform>Recupera %n objetos en &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n object(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>Cambia %n objeto en &quot;%1&quot;</numerusform>
            <numerusform>Cambia %n objetos en &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n object(s) from &quot;%1&quot;</source>
        <translation>
            <numerusform>Quita %n objeto de &quot;%1&quot;</numerusform>
            <numerusform>Quita %n objetos de &quot;%1&quot;</numerusform>
        </translation>
    </message>
    <message>
        <source>Rates &quot;%1&quot; at %2, not %3</source>
        <translation>Pone el nivel de &quot;%1&quot; en %2, no en %3</translation>
    </message>
    <message>
        <source>Sets the tempo to %L1 BPM</source>
        <translation>Pone el tempo en %L1 BPM</translation>
    </message>
    <message>
        <source>Sets the offset to %L1 s</source>
        <translation>Pone el desfase en %L1 s</translation>
    </message>
    <message>
        <source>Sets the title to &quot;%1&quot;</source>
        <translation>Cambia el título a &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Sets the artist to &quot;%1&quot;</source>
        <translation>Cambia el artista a &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Sets the music to &quot;%1&quot;</source>
        <translation>Cambia la música a &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>No se puede abrir el archivo.</translation>
    </message>
    <message>
        <source>The file cannot be opened. For its earlier versions, right-click it in the editors&apos; tree.</source>
        <translation>No se puede abrir el archivo. Para ver sus versiones anteriores, haz clic derecho sobre él en el árbol de los editores.</translation>
    </message>
    <message>
        <source>The file is damaged now. This version is sound.</source>
        <translation>El archivo está dañado. Esta versión está intacta.</translation>
    </message>
    <message>
        <source>Restoring it (the places are outlined):</source>
        <translation>Al restaurarla (los lugares están recuadrados):</translation>
    </message>
    <message>
        <source>This version cannot be read. %1</source>
        <translation>No se puede leer esta versión. %1</translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation>la guardada</translation>
    </message>
    <message>
        <source>never saved</source>
        <translation>sin guardar</translation>
    </message>
    <message>
        <source>Saved versions of &quot;%1&quot;. Restoring one replaces your unsaved changes, and keeps them in this list.</source>
        <translation>Versiones guardadas de &quot;%1&quot;. Al restaurar una, se reemplazan tus cambios sin guardar, que se conservan en esta lista.</translation>
    </message>
    <message>
        <source>Sets &quot;%1&quot; to &quot;%2&quot;</source>
        <translation>Cambia &quot;%1&quot; a &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Clears &quot;%1&quot;</source>
        <translation>Borra &quot;%1&quot;</translation>
    </message>
    <message>
        <source>is a kind of file that cannot be edited (%1)</source>
        <translation>es un tipo de archivo que no se puede editar (%1)</translation>
    </message>
    <message>
        <source>is a kind of file that cannot be played (%1)</source>
        <translation>es un tipo de archivo que no se puede jugar (%1)</translation>
    </message>
    <message>
        <source>replaces any file, and keeps the old one under Earlier Versions</source>
        <translation>reemplaza cualquier archivo y guarda el anterior en Versiones anteriores</translation>
    </message>
    <message>
        <source>Add --force to replace it.</source>
        <translation>Añade --force para reemplazarlo.</translation>
    </message>
    <message>
        <source>is a kind of file in which there is nothing to solve (%1)</source>
        <translation>es un tipo de archivo en el que no hay nada que resolver (%1)</translation>
    </message>
    <message>
        <source>Says what is in a file.</source>
        <translation>Dice qué contiene un archivo.</translation>
    </message>
    <message>
        <source>Writes a file in the format of OUT&apos;s extension.</source>
        <translation>Escribe un archivo en el formato de la extensión de OUT.</translation>
    </message>
    <message>
        <source>Searches for a way to win.</source>
        <translation>Busca una forma de ganar.</translation>
    </message>
    <message>
        <source>the rule set, in a game that has several</source>
        <translation>el conjunto de reglas, en un juego que tenga varios</translation>
    </message>
    <message>
        <source>for a game with chances in it</source>
        <translation>para un juego con azar</translation>
    </message>
    <message>
        <source>which of a file&apos;s charts, counting from 0</source>
        <translation>qué partitura del archivo, contando desde 0</translation>
    </message>
    <message>
        <source>the rule set or scoring, in a game that has several</source>
        <translation>el conjunto de reglas o la puntuación, en un juego que tenga varios</translation>
    </message>
    <message>
        <source>Opening the file…</source>
        <translation>Abriendo el archivo…</translation>
    </message>
    <message>
        <source>holds neither a Tricade project nor a pack for one of its games</source>
        <translation>no contiene un proyecto de Tricade ni un paquete para uno de sus juegos</translation>
    </message>
    <message>
        <source>Tricade was stopped while renaming &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>Tricade se detuvo mientras cambiaba el nombre de &quot;%1&quot; a &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The file is there under both names, and all that uses it still works. The rename could not be finished: %1</source>
        <translation>El archivo existe con los dos nombres y todo lo que lo usa sigue funcionando. No se pudo terminar el cambio de nombre: %1</translation>
    </message>
    <message>
        <source>The rename has been finished now, in every file that uses it.</source>
        <translation>El cambio de nombre ya se ha terminado en todos los archivos que lo usan.</translation>
    </message>
    <message>
        <source>Some unsaved work from an earlier run cannot be read. It stays where it is.</source>
        <translation>No se puede leer parte del trabajo sin guardar de una sesión anterior. Se queda donde está.</translation>
    </message>
    <message>
        <source>Tricade was stopped before these were saved. Open them as they were?</source>
        <translation>Tricade se cerró antes de guardar estos archivos. ¿Abrirlos tal como estaban?</translation>
    </message>
    <message>
        <source>Cancel keeps them until the next start.</source>
        <translation>Cancelar los conserva hasta el próximo inicio.</translation>
    </message>
    <message>
        <source>Discard these changes for good?</source>
        <translation>¿Descartar estos cambios para siempre?</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Resize the Map…</source>
        <translation>Redimensionar el mapa…</translation>
    </message>
    <message>
        <source>The map has no layers. Add one from the Layer menu.</source>
        <translation>El mapa no tiene capas. Añade una desde el menú Capa.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacidad</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>Paralaje X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>Paralaje Y</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>Desplaz. X</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>Desplaz. Y</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Guardada como</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>Repetir a lo ancho</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>Repetir a lo alto</translation>
    </message>
    <message>
        <source>Choose the Image…</source>
        <translation>Elegir la imagen…</translation>
    </message>
    <message>
        <source>Choose one or more tiles in the palette to set how they collide and animate.</source>
        <translation>Elige una o más baldosas en la paleta para definir su colisión y animación.</translation>
    </message>
    <message>
        <source>Saving the map also saves these changes, to %1.</source>
        <translation>Al guardar el mapa también se guardan estos cambios, en %1.</translation>
    </message>
    <message>
        <source>Select objects on the map (S) to change them, one or many at once.</source>
        <translation>Selecciona objetos en el mapa (S) para cambiarlos, de uno en uno o varios a la vez.</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 objetos</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 n.º %2</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Tile numbers</source>
        <translation>Números de baldosa</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Animate the First with These</source>
        <translation>Animar la primera con estas</translation>
    </message>
    <message>
        <source>Animate a tile</source>
        <translation>Animar una baldosa</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 baldosas</translation>
    </message>
    <message>
        <source>Tile %1 of %2</source>
        <translation>Baldosa %1 de %2</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n tile(s)</source>
        <translation>
            <numerusform>Cambia %n baldosa</numerusform>
            <numerusform>Cambia %n baldosas</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes the terrains</source>
        <translation>Cambia los terrenos</translation>
    </message>
    <message>
        <source>Changes the tileset&apos;s settings</source>
        <translation>Cambia los ajustes del tileset</translation>
    </message>
    <message>
        <source>lists more than the limit of %1 files</source>
        <translation>enumera más del límite de %1 archivos</translation>
    </message>
    <message>
        <source>%1 has changed since this was recorded, and there is no copy of it as it was</source>
        <translation>%1 ha cambiado desde la grabación y no hay una copia de cómo era</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>no se puede eliminar: %1</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>Mostrar menos</translation>
    </message>
    <message>
        <source>Show All %L1 Saved Games</source>
        <translation>Mostrar las %L1 partidas guardadas</translation>
    </message>
    <message>
        <source>Delete this saved game?</source>
        <translation>¿Eliminar esta partida guardada?</translation>
    </message>
    <message numerus="yes">
        <source>It has %n turn(s), and cannot be brought back.</source>
        <translation>
            <numerusform>Tiene %n turno y no se podrá recuperar.</numerusform>
            <numerusform>Tiene %n turnos y no se podrá recuperar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved game was not deleted.</source>
        <translation>La partida guardada no se eliminó.</translation>
    </message>
    <message>
        <source>cannot have a comma in its name, because lists of enemies are divided by commas</source>
        <translation>no puede llevar una coma en el nombre, porque las listas de enemigos se separan con comas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>The sprite sheet %1 is missing.</source>
        <translation>Falta la hoja de sprites %1.</translation>
    </message>
    <message>
        <source>State &quot;%1&quot;: %2</source>
        <translation>Estado &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>nothing leads to it.</source>
        <translation>nada lleva a él.</translation>
    </message>
    <message>
        <source>it spawns its own kind, which stops only at the cap of %1 enemies.</source>
        <translation>genera su propio tipo, y solo parará en el tope de %1 enemigos.</translation>
    </message>
    <message>
        <source>there is no enemy &quot;%1&quot; to spawn.</source>
        <translation>no existe el enemigo &quot;%1&quot; que debe generar.</translation>
    </message>
    <message>
        <source>Go on from your checkpoint?</source>
        <translation>¿Continuar desde tu punto de control?</translation>
    </message>
    <message>
        <source>You left this level part of the way through.</source>
        <translation>Dejaste este nivel a medias.</translation>
    </message>
    <message>
        <source>is a kind of file that cannot be used here (%1)</source>
        <translation>es un tipo de archivo que no se puede usar aquí (%1)</translation>
    </message>
    <message>
        <source>is not a kind of file that can be used here, such as: %1</source>
        <translation>no es un tipo de archivo que se pueda usar aquí, como: %1</translation>
    </message>
    <message>
        <source>is an input, and is not overwritten</source>
        <translation>es una entrada y no se sobrescribe</translation>
    </message>
    <message>
        <source>is used by an input, and is not overwritten</source>
        <translation>lo usa una entrada y no se sobrescribe</translation>
    </message>
    <message>
        <source>%1, and is not overwritten</source>
        <translation>%1, y no se sobrescribe</translation>
    </message>
    <message>
        <source>is damaged or is another kind of file, and is not overwritten</source>
        <translation>está dañado o es otro tipo de archivo, y no se sobrescribe</translation>
    </message>
    <message>
        <source>is another kind of file, and is not overwritten</source>
        <translation>es otro tipo de archivo y no se sobrescribe</translation>
    </message>
    <message>
        <source>is not overwritten, because it cannot be kept as a version: %1</source>
        <translation>no se sobrescribe porque no se puede conservar como versión: %1</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Zip</translation>
    </message>
    <message>
        <source>is not a PNG picture</source>
        <translation>no es una imagen PNG</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>The songs are in %1, and in Tap-Tap&apos;s list.</source>
        <translation>Las canciones están en %1 y en la lista de Tap-Tap.</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Tileset</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>Tilesets</translation>
    </message>
    <message>
        <source>this map can only become one of: .%1</source>
        <translation>este mapa solo se puede convertir en: .%1</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>was not written. %1 Add --force to write it all the same.</source>
        <translation>no se ha escrito. %1 Añade --force para escribirlo de todos modos.</translation>
    </message>
    <message>
        <source>The zip does not say what encoding its names are in, so this one is a guess. If the names look garbled, choose another.</source>
        <translation>El zip no indica la codificación de sus nombres, así que esta es una suposición. Si los nombres se ven mal, elige otra.</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>Occidental (Windows-1252)</translation>
    </message>
    <message>
        <source>Western (DOS 850)</source>
        <translation>Occidental (DOS 850)</translation>
    </message>
    <message>
        <source>Japanese (Shift-JIS)</source>
        <translation>Japonés (Shift-JIS)</translation>
    </message>
    <message>
        <source>Japanese (EUC-JP)</source>
        <translation>Japonés (EUC-JP)</translation>
    </message>
    <message>
        <source>Korean (949)</source>
        <translation>Coreano (949)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>Chino simplificado (GBK)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chino tradicional (Big5)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cirílico (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (DOS 866)</source>
        <translation>Cirílico (DOS 866)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cirílico (KOI8-R)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Centroeuropeo (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (DOS 852)</source>
        <translation>Centroeuropeo (DOS 852)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Báltico (Windows-1257)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turco (Windows-1254)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griego (Windows-1253)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hebreo (Windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Árabe (Windows-1256)</translation>
    </message>
    <message>
        <source>Thai (Windows-874)</source>
        <translation>Tailandés (Windows-874)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamita (Windows-1258)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>is %1 sound, which cannot be played. Convert it to Ogg Vorbis or MP3 first, for instance with Audacity.</source>
        <translation>es sonido %1, que no se puede reproducir. Conviértelo antes a Ogg Vorbis o MP3, por ejemplo con Audacity.</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Axis %1 %2</source>
        <translation>Eje %1 %2</translation>
    </message>
    <message>
        <source>Hat %1 %2</source>
        <translation>Cruceta %1 %2</translation>
    </message>
    <message>
        <source>The file does not say what encoding its text is in. %1 is a guess.</source>
        <translation>El archivo no indica la codificación de su texto. %1 es una suposición.</translation>
    </message>
    <message>
        <source>Choose the Encoding…</source>
        <translation>Elegir la codificación…</translation>
    </message>
    <message>
        <source>cannot hold the new name while its encoding is a guess. Open it, choose the encoding in the problem list, and save it.</source>
        <translation>no admite el nuevo nombre mientras su codificación sea una suposición. Ábrelo, elige la codificación en la lista de problemas y guárdalo.</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 KiB for a .dwi file</source>
        <translation>supera el límite de %1 KiB para un archivo .dwi</translation>
    </message>
    <message>
        <source>is not a song: it has no .dwi tag, such as #TITLE or #SINGLE</source>
        <translation>no es una canción: no tiene ninguna etiqueta de .dwi, como #TITLE o #SINGLE</translation>
    </message>
    <message>
        <source>The music file &quot;%1&quot; is missing, so &quot;%2&quot; plays in its place.</source>
        <translation>Falta el archivo de música «%1», así que suena «%2» en su lugar.</translation>
    </message>
    <message>
        <source>The song does not name its music, so &quot;%1&quot; plays.</source>
        <translation>La canción no indica su música, así que suena «%1».</translation>
    </message>
    <message>
        <source>a hold or roll has a note inside it, so it is not played.</source>
        <translation>una nota larga o un redoble tiene otra nota dentro, así que no se juega.</translation>
    </message>
    <message>
        <source>The music file is cut off: it ends after %L1 s.</source>
        <translation>El archivo de música está cortado: termina a los %L1 s.</translation>
    </message>
    <message>
        <source>%1 is not the only %2 chart, so it is listed as an Edit.</source>
        <translation>%1 no es la única partitura de nivel %2, así que aparece como Edit.</translation>
    </message>
    <message>
        <source>The folder also has &quot;%1&quot;. StepMania plays only one song from a folder.</source>
        <translation>La carpeta también contiene «%1». StepMania solo toma una canción de cada carpeta.</translation>
    </message>
    <message>
        <source>The folder also has &quot;%1&quot;, which is played instead of this file.</source>
        <translation>La carpeta también contiene «%1», que se juega en lugar de este archivo.</translation>
    </message>
    <message>
        <source>The encoding of its text is a guess. Edit the song to choose it.</source>
        <translation>La codificación de su texto es una suposición. Edita la canción para elegirla.</translation>
    </message>
    <message>
        <source>The sound is off. %1 turns it on.</source>
        <translation>El sonido está apagado. %1 lo enciende.</translation>
    </message>
    <message>
        <source>The image %1 is damaged, or in a format that cannot be read. Save it as a PNG.</source>
        <translation>La imagen %1 está dañada o tiene un formato que no se puede leer. Guárdala como PNG.</translation>
    </message>
    <message>
        <source>An image stored in &quot;%1&quot; is damaged, or in a format that cannot be read.</source>
        <translation>Una imagen guardada en «%1» está dañada o tiene un formato que no se puede leer.</translation>
    </message>
    <message>
        <source>Tiles keep their old numbers until they are renumbered in a map&apos;s editor.</source>
        <translation>Las baldosas conservan sus números hasta que se renumeren en el editor de un mapa.</translation>
    </message>
    <message>
        <source>The image of the tileset &quot;%1&quot; has changed its width: its columns were %2 and are now %3.</source>
        <translation>La imagen del tileset «%1» ha cambiado de ancho: tenía %2 columnas y ahora tiene %3.</translation>
    </message>
    <message>
        <source>The text is now read as %1. Saving makes that permanent.</source>
        <translation>El texto se lee ahora como %1. Al guardar quedará fijo.</translation>
    </message>
    <message>
        <source>It cannot be won. %1</source>
        <translation>No se puede ganar. %1</translation>
    </message>
    <message>
        <source>Writes a project, and all that it uses, as one .tcgame or .zip.</source>
        <translation>Escribe un proyecto, con todo lo que usa, en un solo .tcgame o .zip.</translation>
    </message>
    <message>
        <source>--%1 is for one song, level or map, not for a whole game</source>
        <translation>--%1 es para una canción, un nivel o un mapa, no para un juego entero</translation>
    </message>
    <message>
        <source>Opens the window, on a game, project, zip or file if one is given.</source>
        <translation>Abre la ventana, con un juego, proyecto, zip o archivo si se indica uno.</translation>
    </message>
    <message>
        <source>Plays the file or project, or shows a replay.</source>
        <translation>Juega el archivo o el proyecto, o muestra una repetición.</translation>
    </message>
    <message>
        <source>&amp;Open It</source>
        <translation>&amp;Abrirlo</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>En la carpeta</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>%1, to take apart
A whole small game with its own tiles, hero, sky and music.</source>
        <translation>%1, para desmontarlo
Un pequeño juego completo con baldosas, héroe, cielo y música propios.</translation>
    </message>
    <message>
        <source>An empty project
Start with nothing, and add songs, levels and maps.</source>
        <translation>Un proyecto vacío
Empieza sin nada y añade canciones, niveles y mapas.</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>Its author has not said what others may do with it.</source>
        <translation>Su autor no ha dicho qué pueden hacer otros con él.</translation>
    </message>
    <message>
        <source>Its author says: %1</source>
        <translation>Su autor dice: %1</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>Remezclar</translation>
    </message>
    <message>
        <source>%1 Remix</source>
        <translation>Remezcla de %1</translation>
    </message>
    <message>
        <source>This unpacks the game into a project of your own.</source>
        <translation>Esto desempaqueta el juego en un proyecto tuyo.</translation>
    </message>
    <message>
        <source>The game is made of what is saved.</source>
        <translation>El juego se compone de lo que está guardado.</translation>
    </message>
    <message>
        <source>Zip files (%1)</source>
        <translation>Archivos zip (%1)</translation>
    </message>
    <message>
        <source>has nothing to play yet</source>
        <translation>aún no tiene nada que jugar</translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <translation>Comprobando el juego…</translation>
    </message>
    <message>
        <source>Share the Game</source>
        <translation>Compartir el juego</translation>
    </message>
    <message>
        <source>A player would run into these.</source>
        <translation>Quien juegue se encontraría con esto.</translation>
    </message>
    <message>
        <source>&amp;Share Anyway</source>
        <translation>&amp;Compartir de todos modos</translation>
    </message>
    <message>
        <source>Tricade games (%1)</source>
        <translation>Juegos de Tricade (%1)</translation>
    </message>
    <message>
        <source>Send that one file. Opening it in Tricade leads straight to its title screen.</source>
        <translation>Envía solo ese archivo. Al abrirlo en Tricade se llega directamente a su pantalla de título.</translation>
    </message>
    <message>
        <source>These runs were played in another game, &quot;%1&quot;. Add them to &quot;%2&quot; all the same?</source>
        <translation>Estas partidas son de otro juego, «%1». ¿Añadirlas a «%2» de todos modos?</translation>
    </message>
    <message>
        <source>To see them on their own levels, open that game&apos;s project first.</source>
        <translation>Para verlas en sus propios niveles, abre antes el proyecto de ese juego.</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Un jugador</translation>
    </message>
    <message>
        <source>A Player&apos;s Runs</source>
        <translation>Partidas de un jugador</translation>
    </message>
    <message>
        <source>These are the runs of %1. Open a level or map to see them on it.</source>
        <translation>Estas son las partidas de %1. Abre un nivel o un mapa para verlas en él.</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>Sound (%1)</source>
        <translation>Sonido (%1)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>That file cannot be used.</source>
        <translation>No se puede usar ese archivo.</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Portada</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Licencia</translation>
    </message>
    <message>
        <source>What others may do with it</source>
        <translation>Qué pueden hacer otros con él</translation>
    </message>
    <message>
        <source>Stages open</source>
        <translation>Las fases se abren</translation>
    </message>
    <message>
        <source>One after another</source>
        <translation>Una tras otra</translation>
    </message>
    <message>
        <source>A chapter at a time</source>
        <translation>Por capítulos</translation>
    </message>
    <message>
        <source>All from the start</source>
        <translation>Todas desde el principio</translation>
    </message>
    <message>
        <source>The cover fills the screen, so 16:9 suits it. The words lie over its left half.</source>
        <translation>La portada llena la pantalla, así que le va bien 16:9. El texto queda sobre su mitad izquierda.</translation>
    </message>
    <message>
        <source>Story card before the chapter</source>
        <translation>Tarjeta de historia antes del capítulo</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Partitura</translation>
    </message>
    <message>
        <source>Story card before the stage</source>
        <translation>Tarjeta de historia antes de la fase</translation>
    </message>
    <message>
        <source>Story card after the last win</source>
        <translation>Tarjeta de historia tras la última victoria</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>While no chapter has a stage, the game plays all of these, in this order. Drag them into chapters to choose for yourself.</source>
        <translation>Mientras ningún capítulo tenga fases, el juego usa todos estos, en este orden. Arrástralos a los capítulos para elegir tú.</translation>
    </message>
    <message>
        <source>These are in the project, but players will not meet them. Drag one into a chapter, or double-click it.</source>
        <translation>Están en el proyecto, pero quien juegue no los verá. Arrastra uno a un capítulo o haz doble clic en él.</translation>
    </message>
    <message>
        <source>Make a game, step by step</source>
        <translation>Crea un juego, paso a paso</translation>
    </message>
    <message>
        <source>Chapters and sharing</source>
        <translation>Capítulos y cómo compartir</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Quieto</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Caer</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Herido</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Trepar</translation>
    </message>
    <message>
        <source>A full jump is %1 cells high and %2 long, or %3 with a dash.</source>
        <translation>Un salto completo mide %1 celdas de alto y %2 de largo, o %3 con impulso.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Héroe</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>La caballera</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluidos</translation>
    </message>
    <message>
        <source>New Hero</source>
        <translation>Nuevo héroe</translation>
    </message>
    <message>
        <source>New Scenery</source>
        <translation>Nuevo paisaje</translation>
    </message>
    <message>
        <source>New Skin</source>
        <translation>Nuevo aspecto</translation>
    </message>
    <message>
        <source>Your own look and sound</source>
        <translation>Tu propia imagen y sonido</translation>
    </message>
    <message>
        <source>Interloper: red</source>
        <translation>Interloper: rojo</translation>
    </message>
    <message>
        <source>Interloper: green</source>
        <translation>Interloper: verde</translation>
    </message>
    <message>
        <source>Interloper: blank</source>
        <translation>Interloper: neutro</translation>
    </message>
    <message>
        <source>47 tiles, 12 × 4</source>
        <translation>47 baldosas, 12 × 4</translation>
    </message>
    <message>
        <source>47 tiles, 7 × 7</source>
        <translation>47 baldosas, 7 × 7</translation>
    </message>
    <message>
        <source>16 edges, block at the left</source>
        <translation>16 bordes, bloque a la izquierda</translation>
    </message>
    <message>
        <source>16 edges, block at the right</source>
        <translation>16 bordes, bloque a la derecha</translation>
    </message>
    <message>
        <source>16 corners</source>
        <translation>16 esquinas</translation>
    </message>
    <message>
        <source>New Tileset from an Image</source>
        <translation>Nuevo tileset desde una imagen</translation>
    </message>
    <message>
        <source>Use the Palette&apos;s Tile as Its Picture</source>
        <translation>Usar la baldosa de la paleta como su imagen</translation>
    </message>
    <message>
        <source>Change an object&apos;s picture</source>
        <translation>Cambiar la imagen de un objeto</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Click the top left tile of the terrain&apos;s block.</source>
        <translation>Haz clic en la baldosa superior izquierda del bloque del terreno.</translation>
    </message>
    <message>
        <source>Paint the parts of each tile that are of this terrain. The right button clears them.</source>
        <translation>Pinta las partes de cada baldosa que son de este terreno. El botón derecho las borra.</translation>
    </message>
    <message>
        <source>Paint a terrain</source>
        <translation>Pintar un terreno</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Add a terrain set</source>
        <translation>Añadir un conjunto de terrenos</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>Conjunto de terrenos</translation>
    </message>
    <message>
        <source>Set&apos;s name</source>
        <translation>Nombre del conjunto</translation>
    </message>
    <message>
        <source>Joins by</source>
        <translation>Se une por</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>Esquinas y bordes</translation>
    </message>
    <message>
        <source>Remove the Set</source>
        <translation>Quitar el conjunto</translation>
    </message>
    <message>
        <source>Remove a terrain set</source>
        <translation>Quitar un conjunto de terrenos</translation>
    </message>
    <message>
        <source>The terrain that you paint</source>
        <translation>El terreno que pintas</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Se muestra como</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Lone tile</source>
        <translation>Baldosa suelta</translation>
    </message>
    <message>
        <source>Add a Terrain to the Set</source>
        <translation>Añadir un terreno al conjunto</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>Añadir un terreno</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>Terreno %1</translation>
    </message>
    <message>
        <source>Remove This Terrain</source>
        <translation>Quitar este terreno</translation>
    </message>
    <message>
        <source>Remove a terrain</source>
        <translation>Quitar un terreno</translation>
    </message>
    <message>
        <source>A new terrain set</source>
        <translation>Un conjunto de terrenos nuevo</translation>
    </message>
    <message>
        <source>With a terrain you paint a shape, and the edges and corners follow by themselves. Choose how its tiles lie on the sheet.</source>
        <translation>Con un terreno pintas una forma, y los bordes y las esquinas se ponen solos. Elige cómo están sus baldosas en la hoja.</translation>
    </message>
    <message>
        <source>An Empty Set, to Paint</source>
        <translation>Un conjunto vacío, para pintarlo</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Baldosa</translation>
    </message>
    <message>
        <source>Click a tile, or drag over several. A change shows at once in every open map that uses them.</source>
        <translation>Haz clic en una baldosa o arrastra sobre varias. Un cambio se ve al instante en cada mapa abierto que las use.</translation>
    </message>
    <message>
        <source>Choose one or more tiles to set how they collide and animate.</source>
        <translation>Elige una o más baldosas para definir su colisión y su animación.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>Click a tile to mark it, or drag over a block of them. The right button takes the mark away.</source>
        <translation>Haz clic en una baldosa para marcarla, o arrastra sobre un bloque. El botón derecho quita la marca.</translation>
    </message>
    <message>
        <source>A tile with no mark is only scenery. Spikes, springs and slopes turn with their tile.</source>
        <translation>Una baldosa sin marca es solo decorado. Los pinchos, los resortes y las rampas giran con su baldosa.</translation>
    </message>
    <message>
        <source>Clear tiles&apos; marks</source>
        <translation>Quitar marcas de baldosas</translation>
    </message>
    <message>
        <source>Mark tiles</source>
        <translation>Marcar baldosas</translation>
    </message>
    <message>
        <source>A change shows at once in every open map that uses this tileset.</source>
        <translation>Un cambio se ve al instante en todos los mapas abiertos que usan este tileset.</translation>
    </message>
    <message>
        <source>Tiles fill their cell</source>
        <translation>Las baldosas llenan su celda</translation>
    </message>
    <message>
        <source>Players&apos; runs: %1. A cross is a fall or a hit, and a ring is where someone gave up.</source>
        <translation>Partidas de jugadores: %1. Una cruz es una caída o un golpe, y un anillo, el lugar donde alguien abandonó.</translation>
    </message>
    <message>
        <source>is damaged: %1</source>
        <translation>está dañado: %1</translation>
    </message>
    <message>
        <source>The map cannot be won. %1</source>
        <translation>El mapa no se puede ganar. %1</translation>
    </message>
    <message>
        <source>must be a colour, as #RRGGBB</source>
        <translation>debe ser un color, como #RRGGBB</translation>
    </message>
    <message>
        <source>has more than the limit of %1 layers</source>
        <translation>supera el límite de %1 capas</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Héroes</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>Aspectos</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>cannot be removed: %1</source>
        <translation>no se puede quitar: %1</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stages</source>
        <translation>supera el límite de %1 fases</translation>
    </message>
    <message>
        <source>a packed project&apos;s name must end in .tcgame or .zip</source>
        <translation>el nombre de un proyecto empaquetado debe terminar en .tcgame o .zip</translation>
    </message>
    <message>
        <source>is packed already</source>
        <translation>ya está empaquetado</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points</source>
        <translation>supera el límite de %1 puntos</translation>
    </message>
    <message>
        <source>must be pairs of numbers</source>
        <translation>deben ser pares de números</translation>
    </message>
    <message>
        <source>Won %1 · Lost %2 · Gave up %3</source>
        <translation>Ganadas %1 · Perdidas %2 · Abandonadas %3</translation>
    </message>
    <message>
        <source>has more than the limit of %1 runs</source>
        <translation>supera el límite de %1 partidas</translation>
    </message>
    <message>
        <source>is not a game: it has no %1</source>
        <translation>no es un juego: no tiene %1</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Players&apos; Runs</source>
        <translation>Partidas de jugadores</translation>
    </message>
    <message>
        <source>The game uses %1, which is missing.</source>
        <translation>El juego usa %1, que falta.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Capítulo %1</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Repisa</translation>
    </message>
    <message>
        <source>Slope up</source>
        <translation>Rampa de subida</translation>
    </message>
    <message>
        <source>Slope down</source>
        <translation>Rampa de bajada</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Pinchos</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Crumbling</source>
        <translation>Quebradizo</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Press a key to begin:   %1 %2 move    %3 jump    %4 crouch    %5 attack    %6 dash</source>
        <translation>Pulsa una tecla:   %1 %2 mover    %3 saltar    %4 agacharse    %5 atacar    %6 impulso</translation>
    </message>
    <message>
        <source>Player 2&apos;s attack, dash</source>
        <translation>Ataque, impulso del jugador 2</translation>
    </message>
    <message>
        <source>is damaged or cut short. Ask for the file again</source>
        <translation>está dañado o incompleto. Pide el archivo otra vez</translation>
    </message>
    <message>
        <source>A remix of &quot;%1&quot; by %2.</source>
        <translation>Una remezcla de «%1», de %2.</translation>
    </message>
    <message>
        <source>cannot tell how the steps lie against the music</source>
        <translation>no se puede saber cómo caen los pasos respecto a la música</translation>
    </message>
    <message>
        <source>Measures by how much a song&apos;s music comes after its steps.</source>
        <translation>Mide cuánto se retrasa la música de una canción respecto a sus pasos.</translation>
    </message>
    <message>
        <source>Double %1</source>
        <translation>Doble %1</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>debe ser texto</translation>
    </message>
    <message>
        <source>The song has no dance-single or dance-double chart to play.</source>
        <translation>La canción no tiene ninguna partitura dance-single ni dance-double que jugar.</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; is missing.</source>
        <translation>Falta la imagen «%1».</translation>
    </message>
    <message>
        <source>has no dance-single or dance-double chart to play</source>
        <translation>no tiene ninguna partitura dance-single ni dance-double que jugar</translation>
    </message>
    <message>
        <source>has no music to measure against</source>
        <translation>no tiene música con la que comparar</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>Individuales</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>Dobles</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>By pack</source>
        <translation>Por paquete</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>Por título</translation>
    </message>
    <message>
        <source>By artist</source>
        <translation>Por artista</translation>
    </message>
    <message>
        <source>By tempo</source>
        <translation>Por tempo</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Por duración</translation>
    </message>
    <message>
        <source>By meter</source>
        <translation>Por nivel</translation>
    </message>
    <message>
        <source>Meter %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Next Song</source>
        <translation>Siguiente canción</translation>
    </message>
    <message>
        <source>is %1, and only dance-single and dance-double can be played</source>
        <translation>es %1, y solo se pueden jugar dance-single y dance-double</translation>
    </message>
    <message>
        <source>is a double, which takes both pads and so one player</source>
        <translation>es un doble, que ocupa las dos alfombras y por tanto admite un solo jugador</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Quedan %1</translation>
    </message>
    <message>
        <source>%1% makes it faster</source>
        <translation>Con un %1% se acelera</translation>
    </message>
    <message>
        <source>This first game cannot be lost.</source>
        <translation>Esta primera partida no se puede perder.</translation>
    </message>
    <message>
        <source>Press one of them to begin</source>
        <translation>Pulsa una para empezar</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>The tempo at which arrows a beat apart would touch, or a multiple of the song&apos;s.</source>
        <translation>El tempo al que se tocarían las flechas separadas por un pulso, o un múltiplo del de la canción.</translation>
    </message>
    <message>
        <source>Speed is</source>
        <translation>Tipo de velocidad</translation>
    </message>
    <message>
        <source>Constant ignores changes of tempo and stops. Maximum is the speed of the song&apos;s fastest part.</source>
        <translation>La constante ignora los cambios de tempo y las pausas. La máxima es la velocidad de la parte más rápida.</translation>
    </message>
    <message>
        <source>At the main tempo</source>
        <translation>Al tempo principal</translation>
    </message>
    <message>
        <source>A multiple (X)</source>
        <translation>Un múltiplo (X)</translation>
    </message>
    <message>
        <source>Constant (C)</source>
        <translation>Constante (C)</translation>
    </message>
    <message>
        <source>A maximum (M)</source>
        <translation>Un máximo (M)</translation>
    </message>
    <message>
        <source>Note skin</source>
        <translation>Aspecto de las notas</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>Galones</translation>
    </message>
    <message>
        <source>Orbs</source>
        <translation>Esferas</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Size (mini)</source>
        <translation>Tamaño (mini)</translation>
    </message>
    <message>
        <source>Smaller arrows let you see further ahead.</source>
        <translation>Con flechas más pequeñas se ve más lejos.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>Hacia arriba</translation>
    </message>
    <message>
        <source>Falling (reverse)</source>
        <translation>Hacia abajo (inversa)</translation>
    </message>
    <message>
        <source>Lane cover</source>
        <translation>Cortina</translation>
    </message>
    <message>
        <source>Hides the arrows as they come in.</source>
        <translation>Oculta las flechas cuando entran.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Beyond the targets</source>
        <translation>Tras los receptores</translation>
    </message>
    <message>
        <source>Near the targets</source>
        <translation>Cerca de los receptores</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>En el centro</translation>
    </message>
    <message>
        <source>At the far end</source>
        <translation>En el otro extremo</translation>
    </message>
    <message>
        <source>In the lanes it lies behind the arrows.</source>
        <translation>En los carriles queda detrás de las flechas.</translation>
    </message>
    <message>
        <source>How bright a song&apos;s own pictures are. Without them there is the dance floor.</source>
        <translation>El brillo de las imágenes de la canción. Sin ellas se ve la pista de baile.</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>Valoración</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Error bar</source>
        <translation>Barra de error</translation>
    </message>
    <message>
        <source>Sound offset</source>
        <translation>Desfase del sonido</translation>
    </message>
    <message>
        <source>Moves the judging. Raise it if your presses arrive late.</source>
        <translation>Desplaza la valoración. Súbelo si tus pulsaciones llegan tarde.</translation>
    </message>
    <message>
        <source>Picture offset</source>
        <translation>Desfase de la imagen</translation>
    </message>
    <message>
        <source>Moves only the arrows on the screen.</source>
        <translation>Solo desplaza las flechas en la pantalla.</translation>
    </message>
    <message>
        <source>9 ms pack bias</source>
        <translation>Sesgo de 9 ms</translation>
    </message>
    <message>
        <source>Many In The Groove packs have their arrows 9 ms early on purpose. This is for packs with no Pack.ini that says. Built-in songs and your own are never moved.</source>
        <translation>Muchos paquetes de In The Groove adelantan sus flechas 9 ms a propósito. Esto es para los paquetes sin un Pack.ini que lo indique. Las canciones incluidas y las tuyas nunca se mueven.</translation>
    </message>
    <message>
        <source>Assist tick</source>
        <translation>Clic de ayuda</translation>
    </message>
    <message>
        <source>A clap on each arrow.</source>
        <translation>Una palmada en cada flecha.</translation>
    </message>
    <message>
        <source>Timing and life along the song</source>
        <translation>Precisión y vida a lo largo de la canción</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>Error medio</translation>
    </message>
    <message>
        <source>By arrow: mean ms, misses</source>
        <translation>Por flecha: media en ms, fallos</translation>
    </message>
    <message>
        <source>This chart&apos;s history</source>
        <translation>Historial de esta partitura</translation>
    </message>
    <message>
        <source>This game is not scored.</source>
        <translation>Esta partida no puntúa.</translation>
    </message>
    <message>
        <source>Finished with Grade %1</source>
        <translation>Terminada con nota %1</translation>
    </message>
    <message>
        <source>Fantastic, within 15 ms</source>
        <translation>Fantástico, a 15 ms o menos</translation>
    </message>
    <message>
        <source>Press an arrow key to begin.</source>
        <translation>Pulsa una flecha para empezar.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Full Combo</source>
        <translation>Combo completo</translation>
    </message>
    <message>
        <source>Full Excellent Combo</source>
        <translation>Combo excelente</translation>
    </message>
    <message>
        <source>Full Fantastic Combo</source>
        <translation>Combo fantástico</translation>
    </message>
    <message>
        <source>Turned left</source>
        <translation>Giro a la izquierda</translation>
    </message>
    <message>
        <source>Turned right</source>
        <translation>Giro a la derecha</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Barajar</translation>
    </message>
    <message>
        <source>The left pad</source>
        <translation>La alfombra izquierda</translation>
    </message>
    <message>
        <source>The right pad</source>
        <translation>La alfombra derecha</translation>
    </message>
    <message>
        <source>DP</source>
        <comment>double play, before a meter</comment>
        <translation>DP</translation>
    </message>
    <message>
        <source>The first game on this chart</source>
        <translation>La primera partida en esta partitura</translation>
    </message>
    <message>
        <source>P%1</source>
        <comment>a player&apos;s number</comment>
        <translation>J%1</translation>
    </message>
    <message>
        <source>has no music to listen to. Choose it in the Song panel.</source>
        <translation>no tiene música que escuchar. Elígela en el panel Canción.</translation>
    </message>
    <message>
        <source>Writing the music…</source>
        <translation>Escribiendo la música…</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>Ir a</translation>
    </message>
    <message>
        <source>Beat from the start</source>
        <translation>Pulso desde el inicio</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Compás</translation>
    </message>
    <message>
        <source>Insert Beats</source>
        <translation>Insertar pulsos</translation>
    </message>
    <message>
        <source>Delete Beats</source>
        <translation>Borrar pulsos</translation>
    </message>
    <message>
        <source>At %1. The music stays as it is.</source>
        <translation>En %1. La música queda como está.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Pulsos</translation>
    </message>
    <message>
        <source>In</source>
        <translation>En</translation>
    </message>
    <message>
        <source>This chart&apos;s notes alone</source>
        <translation>Solo las notas de esta partitura</translation>
    </message>
    <message>
        <source>The timing, and every chart that has it</source>
        <translation>La sincronía y todas las partituras que la usan</translation>
    </message>
    <message>
        <source>Zip (*.zip)</source>
        <translation>Zip (*.zip)</translation>
    </message>
    <message>
        <source>a released pack&apos;s name must end in .zip</source>
        <translation>el nombre de un paquete publicado debe acabar en .zip</translation>
    </message>
    <message>
        <source>Writing the pack…</source>
        <translation>Escribiendo el paquete…</translation>
    </message>
    <message>
        <source>Released &quot;%1&quot;.</source>
        <translation>Se publicó «%1».</translation>
    </message>
    <message>
        <source>Unpack %1 into the Songs folder of StepMania or ITGmania, or drop it on Tricade&apos;s window.</source>
        <translation>Descomprime %1 en la carpeta Songs de StepMania o ITGmania, o suéltalo en la ventana de Tricade.</translation>
    </message>
    <message>
        <source>The music can be played.</source>
        <translation>La música se puede reproducir.</translation>
    </message>
    <message>
        <source>The song has no music.</source>
        <translation>La canción no tiene música.</translation>
    </message>
    <message>
        <source>Charts: %1</source>
        <translation>Partituras: %1</translation>
    </message>
    <message>
        <source>No chart has any notes.</source>
        <translation>Ninguna partitura tiene notas.</translation>
    </message>
    <message>
        <source>It has a title and an artist.</source>
        <translation>Tiene título y artista.</translation>
    </message>
    <message>
        <source>The title or the artist is empty.</source>
        <translation>El título o el artista está vacío.</translation>
    </message>
    <message>
        <source>The charter is credited.</source>
        <translation>Consta quién hizo las partituras.</translation>
    </message>
    <message>
        <source>No charter is credited.</source>
        <translation>No consta quién hizo las partituras.</translation>
    </message>
    <message>
        <source>It has a banner.</source>
        <translation>Tiene banner.</translation>
    </message>
    <message>
        <source>It has no banner for the song list.</source>
        <translation>No tiene banner para la lista de canciones.</translation>
    </message>
    <message>
        <source>It has a background.</source>
        <translation>Tiene fondo.</translation>
    </message>
    <message>
        <source>It has no background.</source>
        <translation>No tiene fondo.</translation>
    </message>
    <message>
        <source>It has a preview.</source>
        <translation>Tiene muestra.</translation>
    </message>
    <message>
        <source>Its preview is not set, or starts after the music&apos;s end.</source>
        <translation>Su muestra no está fijada, o empieza tras el final de la música.</translation>
    </message>
    <message>
        <source>Charts with no notes are left out.</source>
        <translation>Las partituras sin notas quedan fuera.</translation>
    </message>
    <message>
        <source>Its text is read as %1, which is a guess.</source>
        <translation>Su texto se lee como %1, que es una suposición.</translation>
    </message>
    <message>
        <source>The timing still has places that are labelled &quot;%1&quot;.</source>
        <translation>La sincronía aún tiene lugares con la etiqueta «%1».</translation>
    </message>
    <message>
        <source>has no songs to release</source>
        <translation>no tiene canciones que publicar</translation>
    </message>
    <message>
        <source>%1 (kept)</source>
        <translation>%1 (se conserva)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Partitura</translation>
    </message>
    <message>
        <source>&amp;New Chart</source>
        <translation>&amp;Nueva partitura</translation>
    </message>
    <message>
        <source>New Chart</source>
        <translation>Nueva partitura</translation>
    </message>
    <message>
        <source>New Dou&amp;ble</source>
        <translation>Nueva do&amp;ble</translation>
    </message>
    <message>
        <source>D&amp;uplicate Chart</source>
        <translation>D&amp;uplicar partitura</translation>
    </message>
    <message>
        <source>Duplicate Chart</source>
        <translation>Duplicar partitura</translation>
    </message>
    <message>
        <source>&amp;Delete Chart</source>
        <translation>&amp;Eliminar partitura</translation>
    </message>
    <message>
        <source>&amp;Easier Chart</source>
        <translation>Partitura más &amp;fácil</translation>
    </message>
    <message>
        <source>&amp;Harder Chart</source>
        <translation>Partitura más &amp;difícil</translation>
    </message>
    <message>
        <source>Choose the &amp;Music…</source>
        <translation>Elegir la &amp;música…</translation>
    </message>
    <message>
        <source>&amp;Trim and Convert the Music…</source>
        <translation>Recor&amp;tar y convertir la música…</translation>
    </message>
    <message>
        <source>Start the &amp;Preview Here</source>
        <translation>Empezar la muestra &amp;aquí</translation>
    </message>
    <message>
        <source>Change Preview</source>
        <translation>Cambiar la muestra</translation>
    </message>
    <message>
        <source>&amp;Release for StepMania…</source>
        <translation>Publica&amp;r para StepMania…</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>&amp;New Song from Music…</source>
        <translation>&amp;Nueva canción desde música…</translation>
    </message>
    <message>
        <source>Draft the &amp;Selection or Chart</source>
        <translation>Generar la &amp;selección o partitura</translation>
    </message>
    <message>
        <source>Asking again gives other arrows.</source>
        <translation>Si lo pides otra vez, salen otras flechas.</translation>
    </message>
    <message>
        <source>&amp;Carry to the Repeats</source>
        <translation>&amp;Llevar a las repeticiones</translation>
    </message>
    <message>
        <source>Copies the selected measures to where their music comes again. With nothing selected, it fills empty measures from written ones.</source>
        <translation>Copia los compases seleccionados allí donde su música vuelve. Sin selección, llena los compases vacíos con los escritos.</translation>
    </message>
    <message>
        <source>&amp;Derive the Easier Charts</source>
        <translation>&amp;Derivar las partituras más fáciles</translation>
    </message>
    <message>
        <source>Thins this chart into one for each difficulty below it.</source>
        <translation>Aligera esta partitura en una por cada dificultad inferior.</translation>
    </message>
    <message>
        <source>Draft the &amp;Missing Difficulties</source>
        <translation>Generar las dificultades que &amp;faltan</translation>
    </message>
    <message>
        <source>From the music. Charts that have notes stay as they are.</source>
        <translation>A partir de la música. Las partituras con notas quedan como están.</translation>
    </message>
    <message>
        <source>&amp;Estimate the Meter</source>
        <translation>&amp;Estimar el nivel</translation>
    </message>
    <message>
        <source>Estimate the Meter</source>
        <translation>Estimar el nivel</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>División</translation>
    </message>
    <message>
        <source>Snap to %1</source>
        <translation>División de %1</translation>
    </message>
    <message>
        <source>&amp;Coarser Snap</source>
        <translation>División más &amp;gruesa</translation>
    </message>
    <message>
        <source>&amp;Finer Snap</source>
        <translation>División &amp;más fina</translation>
    </message>
    <message>
        <source>A Line &amp;Up</source>
        <translation>Una línea a&amp;rriba</translation>
    </message>
    <message>
        <source>Select a Line Up</source>
        <translation>Seleccionar una línea arriba</translation>
    </message>
    <message>
        <source>A Line &amp;Down</source>
        <translation>Una línea a&amp;bajo</translation>
    </message>
    <message>
        <source>Select a Line Down</source>
        <translation>Seleccionar una línea abajo</translation>
    </message>
    <message>
        <source>A Measure Up</source>
        <translation>Un compás arriba</translation>
    </message>
    <message>
        <source>Select a Measure Up</source>
        <translation>Seleccionar un compás arriba</translation>
    </message>
    <message>
        <source>A Measure Down</source>
        <translation>Un compás abajo</translation>
    </message>
    <message>
        <source>Select a Measure Down</source>
        <translation>Seleccionar un compás abajo</translation>
    </message>
    <message>
        <source>First Note, Then the &amp;Start</source>
        <translation>Primera nota, luego el &amp;inicio</translation>
    </message>
    <message>
        <source>Select to the Start</source>
        <translation>Seleccionar hasta el inicio</translation>
    </message>
    <message>
        <source>Last Note, Then the &amp;End</source>
        <translation>Última nota, luego el &amp;final</translation>
    </message>
    <message>
        <source>Select to the End</source>
        <translation>Seleccionar hasta el final</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>Se&amp;leccionar</translation>
    </message>
    <message>
        <source>&amp;Previous Timing Event</source>
        <translation>Evento de sincronía &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Timing Event</source>
        <translation>Evento de sincronía sig&amp;uiente</translation>
    </message>
    <message>
        <source>Go to a &amp;Beat, Measure or Time…</source>
        <translation>Ir a un pulso, compás o &amp;tiempo…</translation>
    </message>
    <message>
        <source>Start or End a &amp;Selection</source>
        <translation>&amp;Iniciar o terminar selección</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>&amp;Tap</source>
        <translation>&amp;Toque</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>&amp;Larga</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>&amp;Redoble</translation>
    </message>
    <message>
        <source>&amp;Mine</source>
        <translation>&amp;Mina</translation>
    </message>
    <message>
        <source>&amp;Lift</source>
        <translation>&amp;Suelta</translation>
    </message>
    <message>
        <source>&amp;Fake</source>
        <translation>&amp;Falsa</translation>
    </message>
    <message>
        <source>Place or Remove Left</source>
        <translation>Colocar o quitar izquierda</translation>
    </message>
    <message>
        <source>Place or Remove Down</source>
        <translation>Colocar o quitar abajo</translation>
    </message>
    <message>
        <source>Place or Remove Up</source>
        <translation>Colocar o quitar arriba</translation>
    </message>
    <message>
        <source>Place or Remove Right</source>
        <translation>Colocar o quitar derecha</translation>
    </message>
    <message>
        <source>%1, Second Pad</source>
        <translation>%1, segunda alfombra</translation>
    </message>
    <message>
        <source>M&amp;irror</source>
        <translation>Refle&amp;jar</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>Invertir izquierda y derecha</translation>
    </message>
    <message>
        <source>Flip Up and Down</source>
        <translation>Invertir arriba y abajo</translation>
    </message>
    <message>
        <source>Shift &amp;Up</source>
        <translation>Desplazar arriba</translation>
    </message>
    <message>
        <source>Shift &amp;Down</source>
        <translation>Desplazar abajo</translation>
    </message>
    <message>
        <source>&amp;Quantise to the Snap</source>
        <translation>&amp;Cuantizar a la división</translation>
    </message>
    <message>
        <source>Stret&amp;ch</source>
        <translation>&amp;Estirar</translation>
    </message>
    <message>
        <source>To Twice the Length</source>
        <translation>Al doble</translation>
    </message>
    <message>
        <source>To Three Halves</source>
        <translation>A tres medios</translation>
    </message>
    <message>
        <source>To Two Thirds</source>
        <translation>A dos tercios</translation>
    </message>
    <message>
        <source>To Half the Length</source>
        <translation>A la mitad</translation>
    </message>
    <message>
        <source>Con&amp;vert</source>
        <translation>Con&amp;vertir</translation>
    </message>
    <message>
        <source>Taps to Mines</source>
        <translation>Toques en minas</translation>
    </message>
    <message>
        <source>Mines to Taps</source>
        <translation>Minas en toques</translation>
    </message>
    <message>
        <source>Holds to Rolls</source>
        <translation>Largas en redobles</translation>
    </message>
    <message>
        <source>Rolls to Holds</source>
        <translation>Redobles en largas</translation>
    </message>
    <message>
        <source>Holds to Taps</source>
        <translation>Largas en toques</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>N&amp;otas</translation>
    </message>
    <message>
        <source>&amp;Place or Remove</source>
        <translation>&amp;Poner o quitar</translation>
    </message>
    <message>
        <source>Paste &amp;Among the Notes</source>
        <translation>Pegar entre las notas</translation>
    </message>
    <message>
        <source>Copy Timing &amp;with Notes</source>
        <translation>Copiar la sincronía con las notas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translation>&amp;Reproducir o detener</translation>
    </message>
    <message>
        <source>Tick on &amp;Beats</source>
        <translation>Clic en los &amp;pulsos</translation>
    </message>
    <message>
        <source>Tick on &amp;Notes</source>
        <translation>Clic en las &amp;notas</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection</source>
        <translation>Selección en &amp;bucle</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Más rápi&amp;do</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>&amp;Sincronía</translation>
    </message>
    <message>
        <source>Find the &amp;Tempo</source>
        <translation>Detectar el &amp;tempo</translation>
    </message>
    <message>
        <source>Ta&amp;p the Tempo</source>
        <translation>&amp;Marcar el tempo</translation>
    </message>
    <message>
        <source>&amp;Insert Beats…</source>
        <translation>&amp;Insertar pulsos…</translation>
    </message>
    <message>
        <source>&amp;Delete Beats…</source>
        <translation>&amp;Borrar pulsos…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>&amp;Waveform</source>
        <translation>Forma de &amp;onda</translation>
    </message>
    <message>
        <source>&amp;Spectrogram</source>
        <translation>&amp;Espectrograma</translation>
    </message>
    <message>
        <source>&amp;Plain Lanes</source>
        <translation>Carriles &amp;lisos</translation>
    </message>
    <message>
        <source>Space by B&amp;eats</source>
        <translation>Espaciar por p&amp;ulsos</translation>
    </message>
    <message>
        <source>Space by &amp;Time</source>
        <translation>Espaciar por &amp;tiempo</translation>
    </message>
    <message>
        <source>Preview the S&amp;croll Effects</source>
        <translation>Previsualizar los efectos de desplazamiento</translation>
    </message>
    <message>
        <source>&amp;Downscroll</source>
        <translation>Desplazamiento hacia abajo</translation>
    </message>
    <message>
        <source>Show &amp;Onsets</source>
        <translation>Mostrar a&amp;taques</translation>
    </message>
    <message>
        <source>Show &amp;Feet</source>
        <translation>Mostrar &amp;pies</translation>
    </message>
    <message>
        <source>Next Chart &amp;Beside This One</source>
        <translation>&amp;Siguiente partitura al lado</translation>
    </message>
    <message>
        <source>Writes a song, or a project&apos;s songs, as a zipped pack for StepMania.</source>
        <translation>Escribe una canción, o las de un proyecto, como un paquete zip para StepMania.</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>Velocidad ×%1</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz, which Ogg Vorbis cannot hold</source>
        <translation>tiene una frecuencia de muestreo de %1 Hz, que Ogg Vorbis no admite</translation>
    </message>
    <message>
        <source>has no sound in the part that is to be kept</source>
        <translation>no tiene sonido en la parte que se conserva</translation>
    </message>
    <message>
        <source>measure %1, beat %L2</source>
        <translation>compás %1, pulso %L2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>one foot is forced to take two steps in a row.</source>
        <translation>un pie se ve obligado a dar dos pasos seguidos.</translation>
    </message>
    <message>
        <source>The banner is %1 × %2, and will be stretched. The usual size is 418 × 164.</source>
        <translation>El banner mide %1 × %2 y se deformará. El tamaño habitual es 418 × 164.</translation>
    </message>
    <message>
        <source>%1 is not rated above %2.</source>
        <translation>%1 no tiene un nivel superior a %2.</translation>
    </message>
    <message>
        <source>How drafts are made</source>
        <translation>Cómo se hacen los borradores</translation>
    </message>
    <message>
        <source>Chart %1 (%2, %3) has timing of its own, which an .sm file cannot hold, so its notes would move.</source>
        <translation>La partitura %1 (%2, %3) tiene sincronía propia, que un archivo .sm no admite, así que sus notas se moverían.</translation>
    </message>
    <message>
        <source>buttons that are never pressed, with commas between</source>
        <translation>botones que nunca se pulsan, separados por comas</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s)</source>
        <translation>
            <numerusform>%n cosa</numerusform>
            <numerusform>%n cosas</numerusform>
        </translation>
    </message>
    <message>
        <source>--without is for levels, and this is a map</source>
        <translation>--without es para niveles, y esto es un mapa</translation>
    </message>
    <message>
        <source>its waves have no end, so it never sets anything off.</source>
        <translation>sus oleadas no tienen fin, así que nunca activa nada.</translation>
    </message>
    <message>
        <source>she can jump over it. Make it taller, or put a wall above it.</source>
        <translation>ella puede saltarla. Hazla más alta o pon un muro encima.</translation>
    </message>
    <message>
        <source>it is outside the map.</source>
        <translation>está fuera del mapa.</translation>
    </message>
    <message>
        <source>there is no ground under it, so she falls out of the level.</source>
        <translation>no hay suelo debajo, así que ella cae fuera del nivel.</translation>
    </message>
    <message>
        <source>No way to win was found, so the bots went only as far as the search did.</source>
        <translation>No se encontró forma de ganar, así que los bots solo llegaron hasta donde llegó la búsqueda.</translation>
    </message>
    <message>
        <source>can be skipped</source>
        <translation>se puede saltar</translation>
    </message>
    <message>
        <source>required</source>
        <translation>obligatorio</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>sin salida</translation>
    </message>
    <message>
        <source>Hidden area</source>
        <translation>Zona oculta</translation>
    </message>
    <message>
        <source>The hero</source>
        <translation>El héroe</translation>
    </message>
    <message>
        <source>As it looks</source>
        <translation>Su aspecto</translation>
    </message>
    <message>
        <source>Behind the scenes</source>
        <translation>Entre bastidores</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>Artilugios</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Wall slide</source>
        <translation>Deslizarse por la pared</translation>
    </message>
    <message>
        <source>Down-thrust</source>
        <translation>Estocada hacia abajo</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>Quién habla</translation>
    </message>
    <message>
        <source>For another speaker, place a Character in the level.</source>
        <translation>Para que hable otro, coloca un Personaje en el nivel.</translation>
    </message>
    <message>
        <source>A wire starts at something that happens: a switch, trigger, gate, enemy, spawner, gem or sequence.</source>
        <translation>Un cable sale de algo que ocurre: un interruptor, activador, puerta lógica, enemigo, generador, gema o secuencia.</translation>
    </message>
    <message>
        <source>A wire ends at something that can be set off: a door, block, platform, gate, spawner, enemy or sequence.</source>
        <translation>Un cable acaba en algo que se puede activar: una puerta, bloque, plataforma, puerta lógica, generador, enemigo o secuencia.</translation>
    </message>
    <message>
        <source>Drag from a switch, trigger, gate, enemy or sequence to what it sets off. Right-click removes its wires.</source>
        <translation>Arrastra desde un interruptor, activador, puerta lógica, enemigo o secuencia hasta lo que activa. El clic derecho quita sus cables.</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>Salto de pared</translation>
    </message>
    <message>
        <source>Eight-way dash</source>
        <translation>Impulso en ocho direcciones</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>Doble salto</translation>
    </message>
    <message>
        <source>some of these, with commas between: %1</source>
        <translation>algunos de estos, separados por comas: %1</translation>
    </message>
    <message>
        <source>there is no key of its colour.</source>
        <translation>no hay ninguna llave de su color.</translation>
    </message>
    <message>
        <source>no wire leads to it.</source>
        <translation>no le llega ningún cable.</translation>
    </message>
    <message>
        <source>its wire does nothing unless it starts when set off.</source>
        <translation>su cable no hace nada si no arranca al activarse.</translation>
    </message>
    <message>
        <source>no character is called &quot;%1&quot;, so that line has no portrait.</source>
        <translation>ningún personaje se llama «%1», así que esa frase no tiene retrato.</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Para ganar</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Sin marcar</translation>
    </message>
    <message>
        <source>She must not need it</source>
        <translation>No debe hacer falta</translation>
    </message>
    <message>
        <source>Can It Be Skipped? hunts for a run that wins without it.</source>
        <translation>«¿Se puede saltar?» busca una partida que gane sin ello.</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>A key opens only a door of its colour.</source>
        <translation>Una llave solo abre una puerta de su color.</translation>
    </message>
    <message>
        <source>Waits at its ends</source>
        <translation>Espera en los extremos</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Arranca</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Enseguida</translation>
    </message>
    <message>
        <source>When ridden</source>
        <translation>Al montarse</translation>
    </message>
    <message>
        <source>When set off</source>
        <translation>Al activarse</translation>
    </message>
    <message>
        <source>A ridden one goes round once. A wire starts and stops it.</source>
        <translation>Al montarse da una sola vuelta. Un cable la arranca y la detiene.</translation>
    </message>
    <message>
        <source>Falls when ridden</source>
        <translation>Cae al montarse</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Button: step on it</source>
        <translation>Botón: se pisa</translation>
    </message>
    <message>
        <source>Plate: keep it down</source>
        <translation>Placa: se mantiene pisada</translation>
    </message>
    <message>
        <source>Lever: strike it</source>
        <translation>Palanca: se golpea</translation>
    </message>
    <message>
        <source>Goes off after</source>
        <translation>Se apaga tras</translation>
    </message>
    <message>
        <source>For a button or a plate, from when she steps off it.</source>
        <translation>En un botón o una placa, desde que ella se baja.</translation>
    </message>
    <message>
        <source>Not timed</source>
        <translation>Sin tiempo</translation>
    </message>
    <message>
        <source>When it goes on, and when it goes off.</source>
        <translation>Cuando se enciende y cuando se apaga.</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>Alguno</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contador</translation>
    </message>
    <message>
        <source>On while all of its wires are, while any is, a while after any is, or once they have come on so many times.</source>
        <translation>Se enciende cuando lo están todos sus cables, cuando lo está alguno, un rato después de alguno, o cuando se han encendido tantas veces.</translation>
    </message>
    <message>
        <source>Delays by</source>
        <translation>Retrasa</translation>
    </message>
    <message>
        <source>Counts to</source>
        <translation>Cuenta hasta</translation>
    </message>
    <message>
        <source>Inverts</source>
        <translation>Invierte</translation>
    </message>
    <message>
        <source>It is on where it would be off, and off where on.</source>
        <translation>Se enciende cuando estaría apagada, y al revés.</translation>
    </message>
    <message>
        <source>She must pass here</source>
        <translation>Debe pasar por aquí</translation>
    </message>
    <message>
        <source>Starts off</source>
        <translation>Empieza apagado</translation>
    </message>
    <message>
        <source>A wire turns it on and off.</source>
        <translation>Un cable lo enciende y lo apaga.</translation>
    </message>
    <message>
        <source>New move</source>
        <translation>Nuevo movimiento</translation>
    </message>
    <message>
        <source>Grants a move for the rest of the level.</source>
        <translation>Da un movimiento para el resto del nivel.</translation>
    </message>
    <message>
        <source>When it is taken.</source>
        <translation>Cuando se recoge.</translation>
    </message>
    <message>
        <source>She must take it</source>
        <translation>Debe recogerlo</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Interruptor</translation>
    </message>
    <message>
        <source>Turns its wires on and off.</source>
        <translation>Enciende y apaga sus cables.</translation>
    </message>
    <message>
        <source>She must work it</source>
        <translation>Debe accionarlo</translation>
    </message>
    <message>
        <source>Logic gate</source>
        <translation>Puerta lógica</translation>
    </message>
    <message>
        <source>Joins wires. The player does not see it.</source>
        <translation>Combina cables. El jugador no la ve.</translation>
    </message>
    <message>
        <source>Switched block</source>
        <translation>Bloque conmutado</translation>
    </message>
    <message>
        <source>A wire makes it come and go.</source>
        <translation>Un cable lo hace aparecer y desaparecer.</translation>
    </message>
    <message>
        <source>Breakable block</source>
        <translation>Bloque rompible</translation>
    </message>
    <message>
        <source>The sword breaks it, and so does a wire.</source>
        <translation>Lo rompe la espada, y también un cable.</translation>
    </message>
    <message>
        <source>When it breaks.</source>
        <translation>Cuando se rompe.</translation>
    </message>
    <message>
        <source>She must break it</source>
        <translation>Debe romperlo</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>She pushes it and stands on it. It holds plates down, floats, and comes back from a pit.</source>
        <translation>Se empuja y se puede pisar. Mantiene pisadas las placas, flota y vuelve si cae a un foso.</translation>
    </message>
    <message>
        <source>She must move it</source>
        <translation>Debe moverla</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>Cinta transportadora</translation>
    </message>
    <message>
        <source>Carries what stands on it. A wire turns it round.</source>
        <translation>Lleva lo que tiene encima. Un cable invierte su sentido.</translation>
    </message>
    <message>
        <source>Below 0 it runs to the left.</source>
        <translation>Por debajo de 0 va hacia la izquierda.</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Slippery to stand on, and no hold for a wall jump.</source>
        <translation>Resbala, y no sirve para el salto de pared.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>Blows her along, unless she crouches.</source>
        <translation>La arrastra, salvo que se agache.</translation>
    </message>
    <message>
        <source>Blows</source>
        <translation>Sopla</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>She swims up while jump is held, and leaps from the surface.</source>
        <translation>Nada hacia arriba mientras se mantiene el salto, y salta desde la superficie.</translation>
    </message>
    <message>
        <source>Walls within it are false, and things within it unseen, until she finds it.</source>
        <translation>Los muros que contiene son falsos, y lo que contiene no se ve hasta que ella la encuentra.</translation>
    </message>
    <message>
        <source>When she finds it.</source>
        <translation>Cuando la encuentra.</translation>
    </message>
    <message>
        <source>She must find it</source>
        <translation>Debe encontrarla</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>While she is in it, the view stays in it. The view is 28 × 16 cells.</source>
        <translation>Mientras ella está dentro, la vista no sale. La vista mide 28 × 16 casillas.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personaje</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>Se llama</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Retrato</translation>
    </message>
    <message>
        <source>Faces right</source>
        <translation>Mira a la derecha</translation>
    </message>
    <message>
        <source>Route mark</source>
        <translation>Marca de ruta</translation>
    </message>
    <message>
        <source>A place for Can It Be Skipped? The player does not see it.</source>
        <translation>Un lugar para «¿Se puede saltar?». El jugador no lo ve.</translation>
    </message>
    <message>
        <source>Extra moves</source>
        <translation>Movimientos extra</translation>
    </message>
    <message>
        <source>She has these from the start. A New move pick-up grants one later.</source>
        <translation>Los tiene desde el principio. Un objeto de Nuevo movimiento da uno más tarde.</translation>
    </message>
    <message>
        <source>She must use</source>
        <translation>Debe usar</translation>
    </message>
    <message>
        <source>She must not need</source>
        <translation>No debe necesitar</translation>
    </message>
    <message>
        <source>She must win this fight</source>
        <translation>Debe ganar este combate</translation>
    </message>
    <message>
        <source>She must ride it</source>
        <translation>Debe montarse</translation>
    </message>
    <message>
        <source>Sets off what it is wired to.</source>
        <translation>Activa aquello a lo que está conectado.</translation>
    </message>
    <message>
        <source>a level can have only %1 crates.</source>
        <translation>un nivel solo puede tener %1 cajas.</translation>
    </message>
    <message>
        <source>--runs takes a number from 1 to %1</source>
        <translation>--runs admite un número de 1 a %1</translation>
    </message>
    <message>
        <source>is not a Knight&apos;s Run level (%1)</source>
        <translation>no es un nivel de Knight&apos;s Run (%1)</translation>
    </message>
    <message>
        <source>Has bots of three skills play a level, and says where they fail.</source>
        <translation>Hace que bots de tres destrezas jueguen un nivel, y dice dónde fallan.</translation>
    </message>
    <message>
        <source>how often each skill plays; 100 unless given</source>
        <translation>cuántas veces juega cada destreza; 100 si no se indica</translation>
    </message>
    <message>
        <source>for the bots&apos; errors and the level&apos;s chances</source>
        <translation>para los errores de los bots y el azar del nivel</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secretos</translation>
    </message>
    <message>
        <source>A hidden area.</source>
        <translation>Una zona oculta.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>any</source>
        <translation>alguno</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>no %1</translation>
    </message>
    <message>
        <source>Wall jump: hold towards a wall to slide down it, and jump to kick off.</source>
        <translation>Salto de pared: mantén hacia una pared para deslizarte, y salta para impulsarte.</translation>
    </message>
    <message>
        <source>Down-thrust: in the air, hold down and attack to bounce off enemies and spikes.</source>
        <translation>Estocada hacia abajo: en el aire, mantén abajo y ataca para rebotar en enemigos y pinchos.</translation>
    </message>
    <message>
        <source>Eight-way dash: hold up or down as you dash to aim it.</source>
        <translation>Impulso en ocho direcciones: mantén arriba o abajo para dirigirlo.</translation>
    </message>
    <message>
        <source>Double jump: jump again in the air.</source>
        <translation>Doble salto: salta otra vez en el aire.</translation>
    </message>
    <message>
        <source>Moves: %1. The help says how to make them.</source>
        <translation>Movimientos: %1. La ayuda explica cómo hacerlos.</translation>
    </message>
    <message>
        <source>%1  at a wall</source>
        <translation>%1  en una pared</translation>
    </message>
    <message>
        <source>%1  in the air</source>
        <translation>%1  en el aire</translation>
    </message>
    <message>
        <source>Moves, toys and wires</source>
        <translation>Movimientos, artilugios y cables</translation>
    </message>
    <message>
        <source>Testing a level</source>
        <translation>Probar un nivel</translation>
    </message>
    <message>
        <source>There is no exit.</source>
        <translation>No hay salida.</translation>
    </message>
    <message>
        <source>No exit can be reached: each is walled off, or higher than any jump.</source>
        <translation>No se puede llegar a ninguna salida: todas están tras un muro o más altas que cualquier salto.</translation>
    </message>
    <message>
        <source>There is no boss to defeat.</source>
        <translation>No hay jefe que vencer.</translation>
    </message>
    <message>
        <source>It has no time limit, so it goes on for ever.</source>
        <translation>No tiene límite de tiempo, así que nunca termina.</translation>
    </message>
    <message>
        <source>The enemies and gems give only %1 points.</source>
        <translation>Los enemigos y las gemas solo dan %1 puntos.</translation>
    </message>
    <message>
        <source>Unseen in play</source>
        <translation>Invisible al jugar</translation>
    </message>
    <message>
        <source>It still works, so tiles of your own can stand for it.</source>
        <translation>Sigue funcionando, así que tus propias baldosas pueden representarlo.</translation>
    </message>
    <message>
        <source>Speaks in sequences.</source>
        <translation>Habla en las secuencias.</translation>
    </message>
    <message>
        <source>moves that are brought into a level</source>
        <translation>movimientos que se llevan a un nivel</translation>
    </message>
    <message>
        <source>what must all be found in a level: secrets, gems or both</source>
        <translation>lo que hay que encontrar entero en un nivel: secrets, gems o ambos</translation>
    </message>
    <message>
        <source>Boss music</source>
        <translation>Música del jefe</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambio</translation>
    </message>
    <message>
        <source>Victory music</source>
        <translation>Música de victoria</translation>
    </message>
    <message>
        <source>Victory scenery</source>
        <translation>Escenario de victoria</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>Foso</translation>
    </message>
    <message>
        <source>Counts as a fall, wherever in the map it lies. The player does not see it.</source>
        <translation>Cuenta como una caída, esté donde esté en el mapa. El jugador no lo ve.</translation>
    </message>
    <message>
        <source>A win from the start within this time earns it. Her ghost is then her fastest run.</source>
        <translation>Se gana venciendo desde el inicio en este tiempo. El fantasma es entonces la partida más rápida.</translation>
    </message>
    <message>
        <source>Keeps her moves</source>
        <translation>Conserva sus movimientos</translation>
    </message>
    <message>
        <source>She brings the moves that she has picked up in the project&apos;s other levels.</source>
        <translation>Trae los movimientos que ha recogido en los demás niveles del proyecto.</translation>
    </message>
    <message>
        <source>Bronze time</source>
        <translation>Tiempo de bronce</translation>
    </message>
    <message>
        <source>Silver time</source>
        <translation>Tiempo de plata</translation>
    </message>
    <message>
        <source>Gold time</source>
        <translation>Tiempo de oro</translation>
    </message>
    <message>
        <source>One who starts here has these, as if she had taken their pick-ups.</source>
        <translation>Quien empieza aquí los tiene, como si los hubiera recogido.</translation>
    </message>
    <message>
        <source>Gems: %1 of %2</source>
        <translation>Gemas: %1 de %2</translation>
    </message>
    <message>
        <source>Secrets: %1 of %2</source>
        <translation>Secretos: %1 de %2</translation>
    </message>
    <message>
        <source>Best time: %1</source>
        <translation>Mejor tiempo: %1</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>Ayudas</translation>
    </message>
    <message>
        <source>Time Trials</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>--%1 takes some of these, with commas between: %2</source>
        <translation>--%1 admite algunos de estos, separados por comas: %2</translation>
    </message>
    <message>
        <source>Cross the long night, and bring back the sun</source>
        <translation>Cruza la larga noche y recupera el sol</translation>
    </message>
    <message>
        <source>Scores at a slower speed are marked, and kept apart.</source>
        <translation>Las puntuaciones a menor velocidad se marcan y se guardan aparte.</translation>
    </message>
    <message>
        <source>must be some of these, with commas between: %1</source>
        <translation>deben ser algunos de estos, separados por comas: %1</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>con ayudas</translation>
    </message>
    <message>
        <source>Assists. Scores made with them are marked, and kept apart.</source>
        <translation>Ayudas. Sus puntuaciones se marcan y se guardan aparte.</translation>
    </message>
    <message>
        <source>Endless hearts</source>
        <translation>Corazones infinitos</translation>
    </message>
    <message>
        <source>Endless jumps</source>
        <translation>Saltos infinitos</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Gold takes %2</source>
        <translation>%1. El oro pide %2</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Gemas</translation>
    </message>
    <message>
        <source>The Long Night</source>
        <translation>La larga noche</translation>
    </message>
    <message>
        <source>A better medal is easier to earn than a lesser one.</source>
        <translation>Una medalla mejor es más fácil de ganar que una peor.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Records marked &quot;%1&quot;</source>
        <translation>Marcas con la nota «%1»</translation>
    </message>
    <message>
        <source>A New Best Time</source>
        <translation>Nuevo mejor tiempo</translation>
    </message>
    <message>
        <source>Best before</source>
        <translation>Mejor anterior</translation>
    </message>
    <message>
        <source>From a checkpoint</source>
        <translation>Desde un punto de control</translation>
    </message>
    <message>
        <source>The time does not count</source>
        <translation>El tiempo no cuenta</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marcada</translation>
    </message>
    <message>
        <source>for a map: counts its solutions, and says which rules and pieces they need</source>
        <translation>para un mapa: cuenta sus soluciones y dice qué reglas y piezas necesitan</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %2</source>
        <translation>Dificultad %L1 de %2</translation>
    </message>
    <message>
        <source>The map has too many positions to explain.</source>
        <translation>El mapa tiene demasiadas posiciones para explicarlo.</translation>
    </message>
    <message>
        <source>Over %L1 shortest solutions</source>
        <translation>Más de %L1 soluciones más cortas</translation>
    </message>
    <message numerus="yes">
        <source>%n shortest solution(s)</source>
        <translation>
            <numerusform>%n solución más corta</numerusform>
            <numerusform>%n soluciones más cortas</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Necesita: %1</translation>
    </message>
    <message>
        <source>The rest took too long to find</source>
        <translation>Lo demás tardaba demasiado</translation>
    </message>
    <message>
        <source>Fill at Random</source>
        <translation>Rellenar al azar</translation>
    </message>
    <message>
        <source>Update the rules</source>
        <translation>Actualizar las reglas</translation>
    </message>
    <message numerus="yes">
        <source>Update %n map(s) made from &quot;%1&quot;?</source>
        <translation>
            <numerusform>¿Actualizar %n mapa hecho con «%1»?</numerusform>
            <numerusform>¿Actualizar %n mapas hechos con «%1»?</numerusform>
        </translation>
    </message>
    <message>
        <source>These still have its earlier rules: %1. With the new ones, their pars may no longer hold, and their scores start afresh.</source>
        <translation>Estos aún tienen sus reglas anteriores: %1. Con las nuevas, sus pares quizá ya no valgan, y sus puntuaciones empiezan de cero.</translation>
    </message>
    <message>
        <source>A map was not updated.</source>
        <translation>Un mapa no se actualizó.</translation>
    </message>
    <message>
        <source>A wall at %1</source>
        <translation>Un muro en %1</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>Vaciar %1</translation>
    </message>
    <message>
        <source>Red mob %2 at %1</source>
        <translation>Mob rojo %2 en %1</translation>
    </message>
    <message>
        <source>Green mob %2 at %1</source>
        <translation>Mob verde %2 en %1</translation>
    </message>
    <message>
        <source>Red tile %2 at %1</source>
        <translation>Baldosa roja %2 en %1</translation>
    </message>
    <message>
        <source>Green tile %2 at %1</source>
        <translation>Baldosa verde %2 en %1</translation>
    </message>
    <message>
        <source>Mobs, start and goal</source>
        <translation>Mobs, inicio y objetivo</translation>
    </message>
    <message>
        <source>Red mob of size %1</source>
        <translation>Mob rojo de tamaño %1</translation>
    </message>
    <message>
        <source>Flag, for the goal &quot;%1&quot;</source>
        <translation>Bandera, para el objetivo &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Green mob of size %1</source>
        <translation>Mob verde de tamaño %1</translation>
    </message>
    <message>
        <source>Stack of any worth</source>
        <translation>Pila de cualquier valor</translation>
    </message>
    <message>
        <source>Second start, for a race</source>
        <translation>Segundo inicio, para carreras</translation>
    </message>
    <message>
        <source>Gates, plates, blocks and portals</source>
        <translation>Verjas, placas, bloques y portales</translation>
    </message>
    <message>
        <source>Red gate</source>
        <translation>Verja roja</translation>
    </message>
    <message>
        <source>Green gate</source>
        <translation>Verja verde</translation>
    </message>
    <message>
        <source>Plate, which opens the doors of its link</source>
        <translation>Placa, que abre las puertas de su enlace</translation>
    </message>
    <message>
        <source>Block to push</source>
        <translation>Bloque para empujar</translation>
    </message>
    <message>
        <source>Portal: place two</source>
        <translation>Portal: coloca dos</translation>
    </message>
    <message>
        <source>One way, up</source>
        <translation>Sentido único, arriba</translation>
    </message>
    <message>
        <source>One way, right</source>
        <translation>Sentido único, derecha</translation>
    </message>
    <message>
        <source>One way, down</source>
        <translation>Sentido único, abajo</translation>
    </message>
    <message>
        <source>One way, left</source>
        <translation>Sentido único, izquierda</translation>
    </message>
    <message>
        <source>Pattern: this cell must end up red</source>
        <translation>Patrón: esta casilla debe acabar roja</translation>
    </message>
    <message>
        <source>Pattern: this cell must end up green</source>
        <translation>Patrón: esta casilla debe acabar verde</translation>
    </message>
    <message>
        <source>Pattern: this cell must end up blank</source>
        <translation>Patrón: esta casilla debe acabar vacía</translation>
    </message>
    <message>
        <source>Intent: every win must stop on this cell</source>
        <translation>Intención: toda victoria debe parar en esta casilla</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 6x5</source>
        <translation>--size lleva un ancho y un alto de %1 a %2, como 6x5</translation>
    </message>
    <message>
        <source>generate needs --par with a number from 1 on, or --date</source>
        <translation>generate necesita --par con un número desde 1, o --date</translation>
    </message>
    <message>
        <source>--date takes a day such as 2027-01-31</source>
        <translation>--date lleva un día como 2027-01-31</translation>
    </message>
    <message>
        <source>--date settles the puzzle, so --%1 cannot go with it</source>
        <translation>--date ya fija el puzle, así que no admite --%1</translation>
    </message>
    <message>
        <source>was not written. %1</source>
        <translation>no se escribió. %1</translation>
    </message>
    <message>
        <source>was not written. No such puzzle was found in %1 s: there may be none. Try a lower par, fewer needs, another size or more time.</source>
        <translation>no se escribió. No se encontró un puzle así en %1 s: quizá no exista. Prueba con un par menor, menos requisitos, otro tamaño o más tiempo.</translation>
    </message>
    <message>
        <source>generate writes a .board, .tmx or .tmj file</source>
        <translation>generate escribe un archivo .board, .tmx o .tmj</translation>
    </message>
    <message>
        <source>Writes an Interloper puzzle with one shortest solution.</source>
        <translation>Escribe un puzle de Interloper con una sola solución más corta.</translation>
    </message>
    <message>
        <source>the length of that solution</source>
        <translation>la longitud de esa solución</translation>
    </message>
    <message>
        <source>switches of the rules that it must need, with commas between</source>
        <translation>interruptores de las reglas que debe necesitar, separados por comas</translation>
    </message>
    <message>
        <source>6x5 unless given</source>
        <translation>6x5 si no se indica</translation>
    </message>
    <message>
        <source>cell, clear, pattern or bottom; any of the first three unless given</source>
        <translation>cell, clear, pattern o bottom; cualquiera de los tres primeros si no se indica</translation>
    </message>
    <message>
        <source>the rule set; the standard one unless given</source>
        <translation>el conjunto de reglas; el estándar si no se indica</translation>
    </message>
    <message>
        <source>the same seed gives the same puzzle</source>
        <translation>la misma semilla da el mismo puzle</translation>
    </message>
    <message>
        <source>writes that day&apos;s daily puzzle instead</source>
        <translation>escribe en su lugar el puzle de ese día</translation>
    </message>
    <message>
        <source>the board is over the limit of %1 blocks, or as many fixed pieces</source>
        <translation>el tablero supera el límite de %1 bloques, u otras tantas piezas fijas</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; must be one of: %2</source>
        <translation>su «%1» debe ser uno de: %2</translation>
    </message>
    <message>
        <source>The piece at %1: %2.</source>
        <translation>La pieza de %1: %2.</translation>
    </message>
    <message>
        <source>The map&apos;s &quot;needs&quot;: %1.</source>
        <translation>El «needs» del mapa: %1.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>The piece at %1 is on a wall.</source>
        <translation>La pieza de %1 está sobre un muro.</translation>
    </message>
    <message>
        <source>The portal at %1 shares its link with more than one other.</source>
        <translation>El portal de %1 comparte su enlace con más de uno.</translation>
    </message>
    <message>
        <source>The portal at %1 leads nowhere: no other has its link.</source>
        <translation>El portal de %1 no lleva a ninguna parte: ningún otro tiene su enlace.</translation>
    </message>
    <message>
        <source>The door at %1 never opens: no plate has its link.</source>
        <translation>La puerta de %1 nunca se abre: ninguna placa tiene su enlace.</translation>
    </message>
    <message>
        <source>The plate at %1 opens nothing: no door has its link.</source>
        <translation>La placa de %1 no abre nada: ninguna puerta tiene su enlace.</translation>
    </message>
    <message>
        <source>You walk from cell to cell.</source>
        <translation>Andas de casilla en casilla.</translation>
    </message>
    <message>
        <source>Gray walks across coloured tiles.</source>
        <translation>El gris cruza las baldosas de color.</translation>
    </message>
    <message>
        <source>Mobs of your own colour block you too.</source>
        <translation>Los mobs de tu color también te bloquean.</translation>
    </message>
    <message>
        <source>Gray can pick up the tile that it stays on.</source>
        <translation>El gris puede tomar la baldosa en la que se queda.</translation>
    </message>
    <message>
        <source>You hold one unit at most.</source>
        <translation>Llevas una unidad como mucho.</translation>
    </message>
    <message>
        <source>A stop on a blank fires one unit.</source>
        <translation>Parar en una casilla vacía dispara una unidad.</translation>
    </message>
    <message>
        <source>You cannot aim.</source>
        <translation>No puedes apuntar.</translation>
    </message>
    <message>
        <source>Shots cannot hit enemies.</source>
        <translation>Los disparos no alcanzan a los enemigos.</translation>
    </message>
    <message>
        <source>Shots cannot join friends.</source>
        <translation>Los disparos no se unen a los amigos.</translation>
    </message>
    <message>
        <source>Enemies that meet both vanish, whatever their sizes.</source>
        <translation>Los enemigos que chocan desaparecen ambos, sea cual sea su tamaño.</translation>
    </message>
    <message>
        <source>You may stop where there is nowhere to fire.</source>
        <translation>Puedes parar donde no hay adónde disparar.</translation>
    </message>
    <message>
        <source>Mobs leave gray alone.</source>
        <translation>Los mobs dejan en paz al gris.</translation>
    </message>
    <message>
        <source>Mobs go for where you are.</source>
        <translation>Los mobs van a donde estás.</translation>
    </message>
    <message>
        <source>A mob with no target stands still.</source>
        <translation>Un mob sin objetivo se queda quieto.</translation>
    </message>
    <message>
        <source>Mobs move even when you stay.</source>
        <translation>Los mobs se mueven aunque te quedes quieto.</translation>
    </message>
    <message>
        <source>A mob beside its target has to move on.</source>
        <translation>Un mob junto a su objetivo tiene que seguir moviéndose.</translation>
    </message>
    <message>
        <source>Mobs walk through their enemies.</source>
        <translation>Los mobs atraviesan a sus enemigos.</translation>
    </message>
    <message>
        <source>Mobs move however far away they are.</source>
        <translation>Los mobs se mueven por lejos que estén.</translation>
    </message>
    <message>
        <source>Enemies can touch without harm.</source>
        <translation>Los enemigos pueden tocarse sin daño.</translation>
    </message>
    <message>
        <source>Mobs are never captured.</source>
        <translation>Los mobs nunca son capturados.</translation>
    </message>
    <message>
        <source>Being boxed in does not kill you.</source>
        <translation>Quedar encerrado no te mata.</translation>
    </message>
    <message>
        <source>With no legal move you are stuck, not dead.</source>
        <translation>Sin jugada legal quedas atascado, no muerto.</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>Verjas</translation>
    </message>
    <message>
        <source>A gate lets in its own colour, and nothing else.</source>
        <translation>Una verja deja entrar a su color y a nada más.</translation>
    </message>
    <message>
        <source>Gates are shut to everyone.</source>
        <translation>Las verjas están cerradas para todos.</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Placas</translation>
    </message>
    <message>
        <source>A door is open while you, a mob or a block stands on its plate.</source>
        <translation>Una puerta está abierta mientras tú, un mob o un bloque pisa su placa.</translation>
    </message>
    <message>
        <source>Plates open no doors.</source>
        <translation>Las placas no abren puertas.</translation>
    </message>
    <message>
        <source>Pushing</source>
        <translation>Empujar</translation>
    </message>
    <message>
        <source>Walk straight into a block to push it one cell, if there is room behind.</source>
        <translation>Camina derecho contra un bloque para empujarlo una casilla, si hay sitio detrás.</translation>
    </message>
    <message>
        <source>Blocks cannot be pushed.</source>
        <translation>Los bloques no se pueden empujar.</translation>
    </message>
    <message>
        <source>One-way cells</source>
        <translation>Casillas de sentido único</translation>
    </message>
    <message>
        <source>Every step onto an arrow or off it goes the way that it points.</source>
        <translation>Todo paso hacia una flecha o desde ella va en su sentido.</translation>
    </message>
    <message>
        <source>Arrows can be crossed in any direction.</source>
        <translation>Las flechas se cruzan en cualquier sentido.</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>Portales</translation>
    </message>
    <message>
        <source>Two portals of one number are one step apart, for you and for mobs.</source>
        <translation>Dos portales del mismo número están a un paso, para ti y para los mobs.</translation>
    </message>
    <message>
        <source>Portals lead nowhere.</source>
        <translation>Los portales no llevan a ninguna parte.</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3.</source>
        <translation>%1: %2 en vez de %3.</translation>
    </message>
    <message>
        <source>%1 %2, instead of %3.</source>
        <translation>%1: %2, en vez de %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the switches: %2</source>
        <translation>«%1» no es uno de los interruptores: %2</translation>
    </message>
    <message>
        <source>These rules have &quot;%1&quot; off, so no puzzle can need it.</source>
        <translation>Estas reglas tienen «%1» desactivado, así que ningún puzle puede necesitarlo.</translation>
    </message>
    <message>
        <source>Every cell is locked.</source>
        <translation>Todas las casillas están bloqueadas.</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>Puzle del día</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 de %2 estrellas</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>con pista</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Borrow a colour, and slip past the mobs</source>
        <translation>Toma un color prestado y esquiva a los mobs</translation>
    </message>
    <message>
        <source>Show the next mob&apos;s range</source>
        <translation>Mostrar el alcance del siguiente mob</translation>
    </message>
    <message>
        <source>You Won, with a Hint</source>
        <translation>Ganaste, con una pista</translation>
    </message>
    <message>
        <source>Turn %1, marked on the board, lost the game. Ask for a hint again to go back to before it.</source>
        <translation>El turno %1, marcado en el tablero, perdió la partida. Pide otra pista para volver a antes de él.</translation>
    </message>
    <message>
        <source>No win is in sight after turn %1, marked on the board. Ask for a hint again to go back to before it.</source>
        <translation>No se ve ninguna victoria tras el turno %1, marcado en el tablero. Pide otra pista para volver a antes de él.</translation>
    </message>
    <message>
        <source>Hinted: two stars at most</source>
        <translation>Con pista: máx. dos estrellas</translation>
    </message>
    <message>
        <source>Pause to read them all.</source>
        <translation>Pausa para leerlas todas.</translation>
    </message>
    <message>
        <source>Choose the cell again, or Go, to play this move.</source>
        <translation>Elige otra vez la casilla, o Ir, para hacer esta jugada.</translation>
    </message>
    <message>
        <source>TOO SLOW</source>
        <translation>MUY LENTO</translation>
    </message>
    <message>
        <source>DEAD</source>
        <translation>MUERTO</translation>
    </message>
    <message>
        <source>Tap the board to try again.</source>
        <translation>Toca el tablero para reintentar.</translation>
    </message>
    <message>
        <source>Click the board to try again.</source>
        <translation>Haz clic en el tablero para reintentar.</translation>
    </message>
    <message>
        <source>Hint finds the turn that lost the game.</source>
        <translation>Pista busca el turno que perdió la partida.</translation>
    </message>
    <message>
        <source>End Game gives this game up, and scores the row that you have reached.</source>
        <translation>Terminar abandona esta partida y puntúa la fila que has alcanzado.</translation>
    </message>
    <message>
        <source>End Game gives this game up.</source>
        <translation>Terminar abandona esta partida.</translation>
    </message>
    <message>
        <source>Leave keeps it, to go on with later.</source>
        <translation>Salir la guarda para seguir más tarde.</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Sobre esta partida</translation>
    </message>
    <message>
        <source>While you are gray, every mob hunts you. Boxed in, you die.</source>
        <translation>Mientras eres gris, todos los mobs te cazan. Si te encierran, mueres.</translation>
    </message>
    <message>
        <source>A stop on a blank costs you %1, and what you spend comes out as a %1 mob.</source>
        <translation>Parar en una casilla vacía te cuesta %1, y lo que gastas sale como un mob %1.</translation>
    </message>
    <message>
        <source>Taking %1 fires its opposite: a %2 mob, as large as what you take.</source>
        <translation>Tomar %1 dispara su opuesto: un mob %2, tan grande como lo que tomas.</translation>
    </message>
    <message>
        <source>Taking %1 fires its opposite: a %2 mob.</source>
        <translation>Tomar %1 dispara su opuesto: un mob %2.</translation>
    </message>
    <message>
        <source>The %1 mob becomes %2 %3</source>
        <translation>El mob %1 pasa a %2 %3</translation>
    </message>
    <message>
        <source>%1 gate</source>
        <translation>verja de color %1</translation>
    </message>
    <message>
        <source>plate %1</source>
        <translation>placa %1</translation>
    </message>
    <message>
        <source>one way, %1</source>
        <translation>sentido único, %1</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>portal %1</translation>
    </message>
    <message>
        <source>shut door %1</source>
        <translation>puerta cerrada %1</translation>
    </message>
    <message>
        <source>open door %1</source>
        <translation>puerta abierta %1</translation>
    </message>
    <message>
        <source>block</source>
        <translation>bloque</translation>
    </message>
    <message>
        <source>Push the block %1</source>
        <translation>Empuja el bloque: %1</translation>
    </message>
    <message>
        <source>There should be one shortest solution, but there are %L1.</source>
        <translation>Debería haber una sola solución más corta, pero hay %L1.</translation>
    </message>
    <message numerus="yes">
        <source>A win in %n turn(s) does without the rule &quot;%1&quot;.</source>
        <translation>
            <numerusform>Una victoria en %n turno prescinde de la regla «%1».</numerusform>
            <numerusform>Una victoria en %n turnos prescinde de la regla «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win in %n turn(s) never stops at %1.</source>
        <translation>
            <numerusform>Una victoria en %n turno nunca para en %1.</numerusform>
            <numerusform>Una victoria en %n turnos nunca para en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>--explain is for maps, and this is a level</source>
        <translation>--explain es para mapas, y esto es un nivel</translation>
    </message>
    <message>
        <source>Mechanisms, pattern cells and intent</source>
        <translation>Mecanismos, patrón e intención</translation>
    </message>
    <message>
        <source>First moves that still win: %1 of %2, %3 in the fewest turns</source>
        <translation>Primeras jugadas que aún ganan: %1 de %2, %3 en el mínimo de turnos</translation>
    </message>
    <message>
        <source>First moves that still win: at least %1 of %2, %3 in the fewest turns</source>
        <translation>Primeras jugadas que aún ganan: al menos %1 de %2, %3 en el mínimo de turnos</translation>
    </message>
    <message>
        <source>This is not the hinted move. Hint puts the cursor back on it.</source>
        <translation>Esta no es la jugada de la pista. Pista devuelve el cursor a ella.</translation>
    </message>
    <message>
        <source>You are back before turn %1, and can still win. Try another move.</source>
        <translation>Has vuelto a antes del turno %1 y aún puedes ganar. Prueba otra jugada.</translation>
    </message>
    <message>
        <source>%1, by portal</source>
        <translation>%1, por portal</translation>
    </message>
    <message>
        <source>This move captures, and wins</source>
        <translation>Esta jugada captura y gana</translation>
    </message>
    <message>
        <source>A door opens</source>
        <translation>Se abre una puerta</translation>
    </message>
    <message>
        <source>A door shuts</source>
        <translation>Se cierra una puerta</translation>
    </message>
    <message>
        <source>This cell must end up blank. Picking a tile up leaves a blank.</source>
        <translation>Esta casilla debe acabar vacía. Tomar una baldosa la deja vacía.</translation>
    </message>
    <message>
        <source>This cell must end up in its badge&apos;s colour. Lay that colour down here.</source>
        <translation>Esta casilla debe acabar del color de su marca. Deja aquí ese color.</translation>
    </message>
    <message>
        <source>This cell must end up in its badge&apos;s colour. Capture such a mob here.</source>
        <translation>Esta casilla debe acabar del color de su marca. Captura aquí un mob así.</translation>
    </message>
    <message>
        <source>It follows you, as you hold more than its size.</source>
        <translation>Te sigue, porque llevas más que su tamaño.</translation>
    </message>
    <message>
        <source>--system takes one of: %1</source>
        <translation>--system admite uno de estos: %1</translation>
    </message>
    <message>
        <source>Writes a folder that plays the project with nothing installed.</source>
        <translation>Escribe una carpeta con la que el proyecto se juega sin instalar nada.</translation>
    </message>
    <message>
        <source>linux or windows; this one unless given</source>
        <translation>linux o windows; este sistema si no se indica</translation>
    </message>
    <message>
        <source>is not a folder</source>
        <translation>no es una carpeta</translation>
    </message>
    <message>
        <source>lies in the project, so the game would come to hold itself</source>
        <translation>está dentro del proyecto, así que el juego acabaría conteniéndose a sí mismo</translation>
    </message>
    <message>
        <source>holds a game for %1, and is not overwritten</source>
        <translation>contiene un juego para %1 y no se sobrescribe</translation>
    </message>
    <message>
        <source>holds other files, and is not overwritten</source>
        <translation>contiene otros archivos y no se sobrescribe</translation>
    </message>
    <message>
        <source>is damaged: it has no icon</source>
        <translation>está dañado: no tiene icono</translation>
    </message>
    <message>
        <source>The player for %1 is not installed. Unpack %2 beside Tricade&apos;s program, or in %3.</source>
        <translation>El reproductor para %1 no está instalado. Descomprime %2 junto al programa de Tricade o en %3.</translation>
    </message>
    <message>
        <source>This game cannot be played.</source>
        <translation>Este juego no se puede jugar.</translation>
    </message>
    <message>
        <source>If it came as a zip, unpack the whole folder first.</source>
        <translation>Si llegó en un zip, descomprime antes la carpeta entera.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a game</source>
        <translation>«%1» no es una orden ni un juego</translation>
    </message>
    <message>
        <source>Plays the game beside this program, or the game file that is given.</source>
        <translation>Abre el juego que está junto a este programa, o el archivo de juego indicado.</translation>
    </message>
    <message>
        <source>Export the Game</source>
        <translation>Exportar el juego</translation>
    </message>
    <message>
        <source>This writes a folder that plays your game on a computer without Tricade.</source>
        <translation>Esto escribe una carpeta con la que tu juego funciona en un ordenador sin Tricade.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Para</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>It replaces the earlier one there, &quot;%1&quot;.</source>
        <translation>Sustituye a la anterior que hay allí, «%1».</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported to %1 (%2).</source>
        <translation>Exportado a %1 (%2).</translation>
    </message>
    <message>
        <source>Zip that whole folder and send it. Your friend unpacks it, and starts &quot;%1&quot;.</source>
        <translation>Comprime toda esa carpeta y envíala. Quien la reciba la descomprime y abre «%1».</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>&amp;Exportar de todos modos</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>Mostrar la &amp;carpeta</translation>
    </message>
    <message>
        <source>Warns: flashes, and faces the hero</source>
        <translation>Avisa: parpadea y mira al héroe</translation>
    </message>
    <message>
        <source>Speed of levels</source>
        <translation>Velocidad de los niveles</translation>
    </message>
    <message>
        <source>Press %1, or tap, for the next line. Hold it to skip.</source>
        <translation>Pulsa %1 o toca para seguir. Mantén pulsado para saltar la escena.</translation>
    </message>
    <message>
        <source>also writes the folder as a zip beside it</source>
        <translation>escribe además la carpeta como un zip a su lado</translation>
    </message>
    <message>
        <source>The home screen cannot be shown. Install Tricade again.</source>
        <translation>No se puede mostrar la pantalla de inicio. Vuelve a instalar Tricade.</translation>
    </message>
    <message>
        <source>Also make a &amp;zip of it, to send</source>
        <translation>Crear también un &amp;zip para enviarlo</translation>
    </message>
    <message>
        <source>Send &quot;%1&quot; (%2), which lies beside it. Your friend unpacks that, and starts &quot;%3&quot;.</source>
        <translation>Envía «%1» (%2), que está a su lado. Quien lo reciba lo descomprime y abre «%3».</translation>
    </message>
    <message>
        <source>Songs are played with hearts, by arcade scoring. A player&apos;s very first song cannot be lost.</source>
        <translation>Las canciones se juegan con corazones, con puntuación arcade. La primera canción de cada jugador no se puede perder.</translation>
    </message>
    <message>
        <source>Every piece matters</source>
        <translation>Todas las piezas cuentan</translation>
    </message>
    <message numerus="yes">
        <source>%n idle piece(s), dimmed, would not be missed</source>
        <translation>
            <numerusform>%n pieza ociosa, atenuada, no hace falta</numerusform>
            <numerusform>%n piezas ociosas, atenuadas, no hacen falta</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs no particular rule</source>
        <translation>No necesita ninguna regla en particular</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntuación: %1</translation>
    </message>
    <message>
        <source>Use either row of keys, a pad or touch.</source>
        <translation>Usa cualquier fila de teclas, un mando o la pantalla táctil.</translation>
    </message>
    <message>
        <source>Misses with stray presses</source>
        <translation>Fallos con pulsaciones de más</translation>
    </message>
    <message>
        <source>This music cannot be played.</source>
        <translation>No se puede reproducir esta música.</translation>
    </message>
    <message>
        <source>Even Out the Tempo</source>
        <translation>Igualar el tempo</translation>
    </message>
    <message>
        <source>The selection gets one tempo. Its two ends, and all that follows, stay on the music. If the beat has slipped in it, change the number of beats.</source>
        <translation>La selección recibe un solo tempo. Sus dos extremos, y todo lo que sigue, se quedan sobre la música. Si el pulso se ha desviado dentro de ella, cambia el número de pulsos.</translation>
    </message>
    <message>
        <source>That is %L1 BPM. Before it comes %L2, and after it %L3.</source>
        <translation>Son %L1 BPM. Antes hay %L2, y después %L3.</translation>
    </message>
    <message>
        <source>The first step comes less than a second into the music. Trim and Convert the Music can put silence in front.</source>
        <translation>El primer paso llega antes del primer segundo de la música. «Recortar y convertir la música» puede poner silencio delante.</translation>
    </message>
    <message>
        <source>&amp;Even Out the Tempo…</source>
        <translation>I&amp;gualar el tempo…</translation>
    </message>
    <message>
        <source>the first notes come before the music starts.</source>
        <translation>las primeras notas llegan antes de que empiece la música.</translation>
    </message>
    <message>
        <source>first select from a beat that is on the music to a later one that is.</source>
        <translation>selecciona primero desde un pulso que caiga en la música hasta otro posterior que también caiga.</translation>
    </message>
    <message>
        <source>The charts are drafted again.</source>
        <translation>Se rehacen los borradores.</translation>
    </message>
    <message>
        <source>The notes in it keep their times.</source>
        <translation>Sus notas conservan su instante.</translation>
    </message>
    <message>
        <source>The notes in it keep their beats, and so move against the music. Check them, or draft them again.</source>
        <translation>Sus notas conservan su pulso, así que se desplazan respecto a la música. Revísalas o rehaz su borrador.</translation>
    </message>
    <message>
        <source>Carry to the Repeats</source>
        <translation>Llevar a las repeticiones</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Compases</translation>
    </message>
    <message>
        <source>Start a &amp;Measure Here</source>
        <translation>Empezar un &amp;compás aquí</translation>
    </message>
    <message>
        <source>Sou&amp;nd in Front of the Notes</source>
        <translation>Sonido delante de las &amp;notas</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>Error en: %1.</translation>
    </message>
    <message>
        <source>This music comes again at these measures. The notes of the ticked ones are replaced. Click one to see it.</source>
        <translation>Esta música vuelve en estos compases. Se sustituyen las notas de los marcados. Haz clic en uno para verlo.</translation>
    </message>
    <message>
        <source>%1 has steps in under a third of the music. Is it finished?</source>
        <translation>%1 tiene pasos en menos de un tercio de la música. ¿Está terminado?</translation>
    </message>
    <message>
        <source>&amp;Stop for the Selection</source>
        <translation>Parar durante la &amp;selección</translation>
    </message>
</context>
<context>
    <name>tricade::BindingTable</name>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Add Another…</source>
        <translation>Añadir otro…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>That was in use, and has been taken from: %1</source>
        <translation>Ya estaba en uso y se ha quitado de: %1</translation>
    </message>
    <message>
        <source>That is also bound to: %1. Only one of them can work.</source>
        <translation>También está asignado a: %1. Solo uno puede funcionar.</translation>
    </message>
</context>
<context>
    <name>tricade::ChoiceCard</name>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
</context>
<context>
    <name>tricade::ControlsPage</name>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>Game and player</source>
        <translation>Juego y jugador</translation>
    </message>
    <message>
        <source>Every game</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>Menus, with a pad</source>
        <translation>Menús, con mando</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>Configurar…</translation>
    </message>
    <message>
        <source>Step on each arrow of this pad</source>
        <translation>Pisa cada flecha de este mando</translation>
    </message>
    <message>
        <source>No pad is plugged in. You can plug one in now.</source>
        <translation>No hay ningún mando conectado. Puedes conectar uno ahora.</translation>
    </message>
    <message>
        <source>A lone player can use the keys of both players. If a key is listed twice, it acts as part of the set of keys that you were just using.</source>
        <translation>Si juegas a solas puedes usar las teclas de ambos jugadores. Una tecla que aparece dos veces actúa como parte del grupo de teclas que estabas usando.</translation>
    </message>
</context>
<context>
    <name>tricade::Document</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
</context>
<context>
    <name>tricade::DocumentStore</name>
    <message>
        <source>is no longer open</source>
        <translation>ya no está abierto</translation>
    </message>
    <message>
        <source>this version has no editor for it</source>
        <translation>esta versión no tiene un editor para él</translation>
    </message>
    <message>
        <source>is open, or is used by an open file; close that first</source>
        <translation>está abierto o lo usa un archivo abierto; ciérralo primero</translation>
    </message>
</context>
<context>
    <name>tricade::Editor</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>tricade::EditorTabs</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not saved in your project yet</source>
        <translation>Aún sin guardar en tu proyecto</translation>
    </message>
    <message>
        <source>Unsaved changes in %1</source>
        <translation>Cambios sin guardar en %1</translation>
    </message>
</context>
<context>
    <name>tricade::EncodingChooser</name>
    <message>
        <source>The text in this encoding</source>
        <translation>El texto en esta codificación</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Codificación:</translation>
    </message>
    <message>
        <source>Choose the Encoding</source>
        <translation>Elegir la codificación</translation>
    </message>
    <message>
        <source>Choose the encoding in which the text of &quot;%1&quot; looks right. Your edits stay, but can no longer be undone. You can choose again until you save, which writes UTF-8.</source>
        <translation>Elige la codificación con la que el texto de «%1» se ve bien. Tus cambios se conservan, pero ya no se podrán deshacer. Puedes volver a elegir hasta que guardes, que escribe UTF-8.</translation>
    </message>
</context>
<context>
    <name>tricade::FileActions</name>
    <message>
        <source>Rena&amp;me…</source>
        <translation>Reno&amp;mbrar…</translation>
    </message>
    <message>
        <source>De&amp;lete the File…</source>
        <translation>&amp;Eliminar el archivo…</translation>
    </message>
    <message>
        <source>&amp;What Uses This?</source>
        <translation>¿&amp;Qué usa esto?</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>&amp;Versiones anteriores…</translation>
    </message>
    <message>
        <source>Looking for what uses it…</source>
        <translation>Buscando qué lo usa…</translation>
    </message>
    <message>
        <source>These use it, and must be saved first.</source>
        <translation>Estos lo usan y hay que guardarlos antes.</translation>
    </message>
    <message>
        <source>The file was not renamed.</source>
        <translation>No se renombró el archivo.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Renaming…</source>
        <translation>Renombrando…</translation>
    </message>
    <message>
        <source>Renamed &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; ahora se llama &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>These files cannot be read, so they still have the old name.</source>
        <translation>Estos archivos no se pueden leer, así que conservan el nombre anterior.</translation>
    </message>
    <message>
        <source>The file was not deleted.</source>
        <translation>No se eliminó el archivo.</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>¿Eliminar &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Nothing else in the project uses it. This can be undone.</source>
        <translation>Nada más lo usa en el proyecto. Se puede deshacer.</translation>
    </message>
    <message>
        <source>These files use it, and will miss it:
%1

This can be undone.</source>
        <translation>Estos archivos lo usan y se quedarán sin él:
%1

Se puede deshacer.</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;.</source>
        <translation>Se eliminó &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The project cannot be searched.</source>
        <translation>No se puede buscar en el proyecto.</translation>
    </message>
    <message>
        <source>No saved file in the project uses &quot;%1&quot;.</source>
        <translation>Ningún archivo guardado del proyecto usa &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>These files use &quot;%1&quot;:</source>
        <translation>Estos archivos usan &quot;%1&quot;:</translation>
    </message>
    <message>
        <source>That version was not restored.</source>
        <translation>No se restauró esa versión.</translation>
    </message>
    <message>
        <source>Restored an earlier version of &quot;%1&quot;. What it replaced is under Earlier Versions.</source>
        <translation>Se restauró una versión anterior de &quot;%1&quot;. La reemplazada está en Versiones anteriores.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>That cannot be undone now.</source>
        <translation>Eso no se puede deshacer ahora.</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>el archivo no existe</translation>
    </message>
    <message>
        <source>&amp;Undo Rename or Delete</source>
        <translation>Des&amp;hacer renombrar o eliminar</translation>
    </message>
    <message>
        <source>&amp;Undo Renaming &quot;%1&quot;</source>
        <translation>Des&amp;hacer renombrar &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&amp;Undo Deleting &quot;%1&quot;</source>
        <translation>Des&amp;hacer eliminar &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>Versiones anteriores…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Files that Tricade opens (%1);;All files (*)</source>
        <translation>Archivos que abre Tricade (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>No copy was made.</source>
        <translation>No se hizo ninguna copia.</translation>
    </message>
    <message>
        <source>New name for the file &quot;%1&quot;:</source>
        <translation>Nuevo nombre del archivo &quot;%1&quot;:</translation>
    </message>
    <message>
        <source>These files use it, and will be updated:
%1</source>
        <translation>Estos archivos lo usan y se actualizarán:
%1</translation>
    </message>
    <message>
        <source>Delete the folder &quot;%1&quot;, with all that is in it?</source>
        <translation>¿Eliminar la carpeta &quot;%1&quot; con todo su contenido?</translation>
    </message>
    <message>
        <source>Restored an earlier version of &quot;%1&quot; as unsaved changes, because this kind of file cannot hold all of it.</source>
        <translation>Se restauró una versión anterior de &quot;%1&quot; como cambios sin guardar, porque este tipo de archivo no puede contenerla entera.</translation>
    </message>
    <message>
        <source>%1 (earlier)</source>
        <translation>%1 (anterior)</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;. An open file still uses it, and saving that would write it again.</source>
        <translation>Se eliminó &quot;%1&quot;. Un archivo abierto aún lo usa, y al guardarlo se escribiría de nuevo.</translation>
    </message>
    <message>
        <source>New name for the file &quot;%1&quot; and its folder:</source>
        <translation>Nuevo nombre para el archivo «%1» y su carpeta:</translation>
    </message>
</context>
<context>
    <name>tricade::FormDialog</name>
    <message>
        <source>Images (%1)</source>
        <translation>Imágenes (%1)</translation>
    </message>
    <message>
        <source>Find and Replace Tiles</source>
        <translation>Buscar y reemplazar baldosas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>In every layer that is not locked</source>
        <translation>En todas las capas no bloqueadas</translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation>Seleccionarlas</translation>
    </message>
    <message>
        <source>Cells found: %1</source>
        <translation>Casillas encontradas: %1</translation>
    </message>
    <message>
        <source>Cells found in the selection: %1</source>
        <translation>Casillas encontradas en la selección: %1</translation>
    </message>
    <message>
        <source>Erase Them</source>
        <translation>Borrarlas</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>Reemplazarlas</translation>
    </message>
    <message>
        <source>Replace tiles</source>
        <translation>Reemplazar baldosas</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>Anclar</translation>
    </message>
    <message>
        <source>Resize the Map</source>
        <translation>Redimensionar el mapa</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> casillas</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>That is over the limit for cells.</source>
        <translation>Eso supera el límite de casillas.</translation>
    </message>
    <message>
        <source>Tiles that will be cut off: %1</source>
        <translation>Baldosas que se recortarán: %1</translation>
    </message>
    <message>
        <source>No tiles will be cut off.</source>
        <translation>No se recortará ninguna baldosa.</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Redimensionar el mapa</translation>
    </message>
    <message>
        <source>tiles: %1</source>
        <translation>baldosas: %1</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>objetos: %1</translation>
    </message>
    <message>
        <source>What Is Solid?</source>
        <translation>¿Qué es sólido?</translation>
    </message>
    <message>
        <source>Tick the layers in which everything is solid.</source>
        <translation>Marca las capas en las que todo es sólido.</translation>
    </message>
    <message>
        <source>Or click the tiles that are solid wherever they lie.</source>
        <translation>O haz clic en las baldosas que son sólidas estén donde estén.</translation>
    </message>
    <message>
        <source>The marks are kept as &quot;collision&quot; properties, in the map and its tilesets.</source>
        <translation>Las marcas se guardan como propiedades &quot;collision&quot; en el mapa y sus tilesets.</translation>
    </message>
    <message>
        <source>Mark what is solid</source>
        <translation>Marcar lo sólido</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>Nuevo tileset</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Ancho de baldosa</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Alto de baldosa</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaciado</translation>
    </message>
    <message>
        <source>See-through colour</source>
        <translation>Color transparente</translation>
    </message>
    <message>
        <source>None, or #RRGGBB</source>
        <translation>Ninguno o #RRGGBB</translation>
    </message>
    <message>
        <source>Tiles fill their cell</source>
        <translation>Las baldosas llenan su celda</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Baldosas: %1</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>Añadir un tileset</translation>
    </message>
    <message>
        <source>Cell Size</source>
        <translation>Tamaño de celda</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamaño de celda</translation>
    </message>
    <message>
        <source>Make it that of your tiles, and Tiled shows the map as it is shown here.
The game plays the same at any size.</source>
        <translation>Ponle el de tus baldosas y Tiled mostrará el mapa como se ve aquí.
El juego es igual con cualquier tamaño.</translation>
    </message>
    <message>
        <source>Change the cell size</source>
        <translation>Cambiar el tamaño de celda</translation>
    </message>
</context>
<context>
    <name>tricade::GameOpener</name>
    <message>
        <source>Remix…</source>
        <translation>Remezclar…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>The game will not stay on your home screen.</source>
        <translation>El juego no se quedará en tu pantalla de inicio.</translation>
    </message>
    <message>
        <source>This game cannot be played. Ask for the file again.</source>
        <translation>Este juego no se puede jugar. Pide el archivo otra vez.</translation>
    </message>
    <message>
        <source>The game was not remixed.</source>
        <translation>El juego no se remezcló.</translation>
    </message>
    <message>
        <source>Remove this game from your home screen?</source>
        <translation>¿Quitar este juego de tu pantalla de inicio?</translation>
    </message>
    <message>
        <source>Your progress is kept, in case you open its file again.</source>
        <translation>Tu progreso se conserva, por si vuelves a abrir su archivo.</translation>
    </message>
    <message>
        <source>The game was not removed.</source>
        <translation>El juego no se quitó.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>tricade::GamePage</name>
    <message>
        <source>has nothing to play yet</source>
        <translation>aún no tiene nada que jugar</translation>
    </message>
    <message>
        <source>names a stage that is not in it: %1</source>
        <translation>nombra una fase que no contiene: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>Stages (%1 of %2 won)</source>
        <translation>Fases (%1 de %2 ganadas)</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Send Your Runs…</source>
        <translation>Enviar tus partidas…</translation>
    </message>
    <message>
        <source>Start Over…</source>
        <translation>Empezar de cero…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Pantalla de título</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Your progress was not saved. %1</source>
        <translation>No se guardó tu progreso. %1</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Start this game over?</source>
        <translation>¿Empezar este juego de cero?</translation>
    </message>
    <message>
        <source>It forgets which stages you have won. Your scores stay.</source>
        <translation>Se olvida qué fases has ganado. Tus puntuaciones se conservan.</translation>
    </message>
    <message>
        <source>Your progress was not saved.</source>
        <translation>Tu progreso no se guardó.</translation>
    </message>
    <message>
        <source>Send Your Runs</source>
        <translation>Enviar tus partidas</translation>
    </message>
    <message>
        <source>This writes a small file for the game&apos;s author. It holds the way that you took
through each stage, how each try ended, and this name:</source>
        <translation>Esto escribe un pequeño archivo para el autor del juego. Contiene el camino que seguiste
en cada fase, cómo acabó cada intento y este nombre:</translation>
    </message>
    <message>
        <source>A player&apos;s runs (*.%1)</source>
        <translation>Partidas de un jugador (*.%1)</translation>
    </message>
    <message>
        <source>Your runs were not written.</source>
        <translation>Tus partidas no se escribieron.</translation>
    </message>
    <message>
        <source>must end in .%1</source>
        <translation>debe terminar en .%1</translation>
    </message>
    <message>
        <source>Your runs are in %1.</source>
        <translation>Tus partidas están en %1.</translation>
    </message>
    <message>
        <source>Send that file to the author, who can open it in Tricade.</source>
        <translation>Envía ese archivo al autor, que puede abrirlo en Tricade.</translation>
    </message>
</context>
<context>
    <name>tricade::GameScreen</name>
    <message>
        <source>The sound device was lost.</source>
        <translation>Se perdió el dispositivo de sonido.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminar partida</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>Volver al editor</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>The game cannot go on.</source>
        <translation>La partida no puede continuar.</translation>
    </message>
    <message>
        <source>OpenGL is not available, so the games are drawn without it and may be slower.</source>
        <translation>OpenGL no está disponible, así que los juegos se dibujan sin él y pueden ir más lentos.</translation>
    </message>
    <message>
        <source>No sound device was found, so the games play silently.</source>
        <translation>No se encontró ningún dispositivo de sonido, así que los juegos no sonarán.</translation>
    </message>
    <message>
        <source>Turn Sound On</source>
        <translation>Activar sonido</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>The replay will play only while its file stays as it is. %1</source>
        <translation>La repetición solo se podrá ver mientras su archivo no cambie. %1</translation>
    </message>
</context>
<context>
    <name>tricade::GameWindow</name>
    <message>
        <source>There is trouble with your scores.</source>
        <translation>Hay un problema con tus puntuaciones.</translation>
    </message>
    <message>
        <source>This cannot be played.</source>
        <translation>Esto no se puede jugar.</translation>
    </message>
    <message>
        <source>The replay was not written.</source>
        <translation>No se escribió la repetición.</translation>
    </message>
</context>
<context>
    <name>tricade::HomeModel</name>
    <message>
        <source>%1 of %2 won</source>
        <translation>%1 de %2 ganadas</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Aún no hay nada</translation>
    </message>
    <message>
        <source>Your project</source>
        <translation>Tu proyecto</translation>
    </message>
    <message>
        <source>A recent project</source>
        <translation>Un proyecto reciente</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>Edición</translation>
    </message>
</context>
<context>
    <name>tricade::MainWindow</name>
    <message>
        <source>The project was not packed.</source>
        <translation>No se empaquetó el proyecto.</translation>
    </message>
    <message>
        <source>The project cannot be opened.</source>
        <translation>No se puede abrir el proyecto.</translation>
    </message>
    <message>
        <source>Your project is now %1. Open tabs still save to their own files.</source>
        <translation>Tu proyecto es ahora %1. Las pestañas abiertas siguen guardándose en sus propios archivos.</translation>
    </message>
    <message>
        <source>This game cannot be played.</source>
        <translation>Este juego no se puede jugar.</translation>
    </message>
    <message>
        <source>The game was not shared.</source>
        <translation>El juego no se compartió.</translation>
    </message>
    <message>
        <source>The project was not made.</source>
        <translation>El proyecto no se creó.</translation>
    </message>
    <message>
        <source>The game was not exported.</source>
        <translation>No se ha exportado el juego.</translation>
    </message>
</context>
<context>
    <name>tricade::Manual</name>
    <message>
        <source>Tricade Help</source>
        <translation>Ayuda de Tricade</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de la búsqueda</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>No se encontró nada</translation>
    </message>
    <message>
        <source>These pages are in English.</source>
        <translation>Estas páginas están en inglés.</translation>
    </message>
</context>
<context>
    <name>tricade::MenuPage</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>tricade::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>tricade::PadSetupDialog</name>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Set Up a New Pad</source>
        <translation>Configurar un mando nuevo</translation>
    </message>
    <message>
        <source>Set Up a Pad</source>
        <translation>Configurar un mando</translation>
    </message>
    <message>
        <source>Step on the left arrow</source>
        <translation>Pisa la flecha izquierda</translation>
    </message>
    <message>
        <source>Step on the down arrow</source>
        <translation>Pisa la flecha abajo</translation>
    </message>
    <message>
        <source>Step on the up arrow</source>
        <translation>Pisa la flecha arriba</translation>
    </message>
    <message>
        <source>Step on the right arrow</source>
        <translation>Pisa la flecha derecha</translation>
    </message>
    <message>
        <source>Stand on left and right together</source>
        <translation>Pisa izquierda y derecha a la vez</translation>
    </message>
    <message>
        <source>Stand on up and down together</source>
        <translation>Pisa arriba y abajo a la vez</translation>
    </message>
    <message>
        <source>Step on Start</source>
        <translation>Pisa Start</translation>
    </message>
    <message>
        <source>Step on Select or Back</source>
        <translation>Pisa Select o Back</translation>
    </message>
    <message>
        <source>The pad is set up</source>
        <translation>El mando está configurado</translation>
    </message>
    <message>
        <source>Now step off.</source>
        <translation>Ahora levanta el pie.</translation>
    </message>
    <message>
        <source>If this is a dance mat, ten seconds will teach Tricade where its arrows are.

A gamepad needs no set-up: press its Start or Select to leave.</source>
        <translation>Si es una alfombra de baile, en diez segundos Tricade aprenderá dónde están sus flechas.

Un mando normal no necesita configuración: pulsa Start o Select para salir.</translation>
    </message>
    <message>
        <source>Then step off it again.</source>
        <translation>Después levanta el pie.</translation>
    </message>
    <message>
        <source>If nothing happens, step on the up arrow to go on.</source>
        <translation>Si no pasa nada, pisa la flecha arriba para seguir.</translation>
    </message>
    <message>
        <source>If nothing happens, step on the left arrow to go on.</source>
        <translation>Si no pasa nada, pisa la flecha izquierda para seguir.</translation>
    </message>
    <message>
        <source>It chooses in menus, and pauses a game. Any spare panel will do. To skip this, step on an arrow.</source>
        <translation>Elige en los menús y pausa el juego. Sirve cualquier panel libre. Para omitirlo, pisa una flecha.</translation>
    </message>
    <message>
        <source>It goes back in menus. Any spare panel will do. To skip this, step on an arrow.</source>
        <translation>Vuelve atrás en los menús. Sirve cualquier panel libre. Para omitirlo, pisa una flecha.</translation>
    </message>
    <message>
        <source>Step on an arrow to finish, or on Select to start again.</source>
        <translation>Pisa una flecha para terminar, o Select para empezar de nuevo.</translation>
    </message>
    <message>
        <source>Step on an arrow to finish.</source>
        <translation>Pisa una flecha para terminar.</translation>
    </message>
    <message>
        <source>That panel is taken already. Try another.</source>
        <translation>Ese panel ya está en uso. Prueba otro.</translation>
    </message>
    <message>
        <source>This mat cannot report opposite arrows together, so jumps on left and right, or on up and down, will miss. If its adapter has a dance mode, switch that on and start again.</source>
        <translation>Esta alfombra no detecta flechas opuestas a la vez, así que fallarán los saltos en izquierda y derecha, o en arriba y abajo. Si su adaptador tiene un modo de baile, actívalo y empieza de nuevo.</translation>
    </message>
    <message>
        <source>This mat cannot report left and right together, so jumps on those two will miss.</source>
        <translation>Esta alfombra no detecta izquierda y derecha a la vez, así que fallarán los saltos en esas dos.</translation>
    </message>
    <message>
        <source>This mat cannot report up and down together, so jumps on those two will miss.</source>
        <translation>Esta alfombra no detecta arriba y abajo a la vez, así que fallarán los saltos en esas dos.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>tricade::Pads</name>
    <message>
        <source>Pad %1: %2</source>
        <translation>Mando %1: %2</translation>
    </message>
    <message>
        <source>A pad was unplugged.</source>
        <translation>Se desconectó un mando.</translation>
    </message>
    <message>
        <source>%1. Its arrows can be set up in Settings.</source>
        <translation>%1. Sus flechas se pueden configurar en Ajustes.</translation>
    </message>
</context>
<context>
    <name>tricade::PlayTest</name>
    <message>
        <source>This cannot be tested yet.</source>
        <translation>Esto aún no se puede probar.</translation>
    </message>
</context>
<context>
    <name>tricade::PlayerWindow</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>tricade::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…y %1 más</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
    <message>
        <source>&amp;Dismiss This Hint</source>
        <translation>&amp;Descartar este consejo</translation>
    </message>
    <message>
        <source>Hints on style (%1)</source>
        <translation>Consejos de estilo (%1)</translation>
    </message>
    <message>
        <source>Dismiss All</source>
        <translation>Descartar todos</translation>
    </message>
    <message>
        <source>Bring Back the Dismissed (%1)</source>
        <translation>Recuperar los descartados (%1)</translation>
    </message>
    <message>
        <source>Press Delete or right-click to dismiss this hint.</source>
        <translation>Pulsa Supr o haz clic derecho para descartar este consejo.</translation>
    </message>
</context>
<context>
    <name>tricade::Profile</name>
    <message>
        <source>%1
Scores are kept only until Tricade closes.</source>
        <translation>%1
Las puntuaciones solo se conservan hasta que se cierre Tricade.</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>está dañado</translation>
    </message>
    <message>
        <source>was damaged, and has been set aside as %1</source>
        <translation>estaba dañado y se ha apartado como %1</translation>
    </message>
    <message>
        <source>was written by a newer Tricade</source>
        <translation>lo escribió un Tricade más reciente</translation>
    </message>
    <message>
        <source>The replay was not kept. %1</source>
        <translation>No se guardó la repetición. %1</translation>
    </message>
    <message>
        <source>The score was not kept. %1</source>
        <translation>No se guardó la puntuación. %1</translation>
    </message>
    <message>
        <source>cannot be brought up to date</source>
        <translation>no se puede actualizar</translation>
    </message>
</context>
<context>
    <name>tricade::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluidos</translation>
    </message>
    <message>
        <source>Saving one of these makes a copy in your own project.</source>
        <translation>Al guardar uno de estos se crea una copia en tu proyecto.</translation>
    </message>
    <message>
        <source>Title and Chapters</source>
        <translation>Título y capítulos</translation>
    </message>
    <message>
        <source>No stages yet</source>
        <translation>Aún no hay fases</translation>
    </message>
</context>
<context>
    <name>tricade::SaveActions</name>
    <message>
        <source>Another program has changed &quot;%1&quot;.</source>
        <translation>Otro programa ha modificado &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The file was not saved. Your work is still open, and Save As can put it elsewhere.</source>
        <translation>No se guardó el archivo. Tu trabajo sigue abierto, y con Guardar como puedes ponerlo en otro lugar.</translation>
    </message>
    <message>
        <source>The folder had vanished, and was made again for this file alone. If it was moved, its pictures and music went with it: use Save As there.</source>
        <translation>La carpeta había desaparecido y se ha creado de nuevo solo para este archivo. Si se movió, sus imágenes y su música se fueron con ella: usa Guardar como allí.</translation>
    </message>
    <message>
        <source>Your project cannot be opened.</source>
        <translation>No se puede abrir tu proyecto.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>No se guardó el archivo.</translation>
    </message>
    <message>
        <source>Its name must end in one of: %1</source>
        <translation>Su nombre debe terminar en una de estas extensiones: %1</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>¿Guardar los cambios de &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>There are unsaved changes in what it uses: %1</source>
        <translation>Hay cambios sin guardar en lo que usa: %1</translation>
    </message>
    <message>
        <source>Saving replaces its changes with yours. Its version is kept under Earlier Versions.</source>
        <translation>Al guardar, tus cambios reemplazan los suyos. Su versión queda en Versiones anteriores.</translation>
    </message>
    <message>
        <source>Load its version? Your unsaved changes are then kept under Earlier Versions.</source>
        <translation>¿Cargar su versión? Tus cambios sin guardar quedarán en Versiones anteriores.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Save &quot;%1&quot; with its text read as %2?</source>
        <translation>¿Guardar «%1» con su texto leído como %2?</translation>
    </message>
    <message>
        <source>That encoding is a guess, and this save would make it permanent. If any text looks garbled, cancel, and choose the encoding in the problem list.</source>
        <translation>Esa codificación es una suposición, y al guardar quedaría fija. Si algún texto se ve mal, cancela y elige la codificación en la lista de problemas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of file that cannot hold everything.</source>
        <translation>«%1» es un tipo de archivo que no admite todo.</translation>
    </message>
</context>
<context>
    <name>tricade::SaveQueue</name>
    <message>
        <source>the save was cancelled</source>
        <translation>se canceló el guardado</translation>
    </message>
    <message>
        <source>would be larger than the limit of %1 MiB, and could not be opened again</source>
        <translation>superaría el límite de %1 MiB y no se podría volver a abrir</translation>
    </message>
</context>
<context>
    <name>tricade::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Reiniciar ahora</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Reduce motion: no shaking, parallax or particles</source>
        <translation>Reducir movimiento: sin temblores, paralaje ni partículas</translation>
    </message>
    <message>
        <source>Reduce flashing: nothing blinks or pulses</source>
        <translation>Reducir destellos: nada parpadea ni palpita</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volumen de música</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Volumen de efectos</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>For red-green colour blindness</source>
        <translation>Para daltonismo rojo-verde</translation>
    </message>
    <message>
        <source>For blue-yellow colour blindness</source>
        <translation>Para daltonismo azul-amarillo</translation>
    </message>
    <message>
        <source>This takes effect at the next start.</source>
        <translation>Se aplicará en el próximo inicio.</translation>
    </message>
</context>
<context>
    <name>tricade::Workspace</name>
    <message>
        <source>Start something new, open a file from the project, or drop one here.</source>
        <translation>Empieza algo nuevo, abre un archivo del proyecto o suelta uno aquí.</translation>
    </message>
    <message>
        <source>Your changes would not survive a crash just now, so save them soon. %1</source>
        <translation>Ahora mismo un cierre inesperado borraría tus cambios, así que guárdalos pronto. %1</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Al abrir</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Your project cannot be opened. %1</source>
        <translation>No se puede abrir tu proyecto. %1</translation>
    </message>
    <message>
        <source>Testing. Esc returns to the editor; P pauses.</source>
        <translation>Probando. Esc vuelve al editor; P pausa.</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be restored. It stays in %2.</source>
        <translation>No se puede restaurar &quot;%1&quot;. Se queda en %2.</translation>
    </message>
    <message>
        <source>this version has no editor for it</source>
        <translation>esta versión no tiene un editor para él</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. It is still open here: save it to keep it.</source>
        <translation>%1 ya no está en el disco. Sigue abierto aquí: guárdalo para conservarlo.</translation>
    </message>
    <message>
        <source>Reloaded &quot;%1&quot;, which has changed on the disk.</source>
        <translation>Se recargó &quot;%1&quot;, que cambió en el disco.</translation>
    </message>
    <message>
        <source>Nothing new can be started.</source>
        <translation>No se puede empezar nada nuevo.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has unsaved changes. They stay, and are saved with any open file that uses it.</source>
        <translation>&quot;%1&quot; tiene cambios sin guardar. Se conservan y se guardan con cualquier archivo abierto que lo use.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se ha cambiado nada.</translation>
    </message>
</context>
<context>
    <name>tricade::WorkspaceMenus</name>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Help for This Screen</source>
        <translation>Ayuda de esta &amp;pantalla</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>New of This &amp;Kind</source>
        <translation>Nuevo de este &amp;tipo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Not saved in your project yet</source>
        <translation>Aún sin guardar en tu proyecto</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>Reno&amp;mbrar…</translation>
    </message>
    <message>
        <source>De&amp;lete the File…</source>
        <translation>&amp;Eliminar el archivo…</translation>
    </message>
    <message>
        <source>&amp;What Uses This?</source>
        <translation>¿&amp;Qué usa esto?</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>&amp;Versiones anteriores…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Te&amp;st</source>
        <translation>Pr&amp;ueba</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Probar</translation>
    </message>
    <message>
        <source>Test from the &amp;Cursor</source>
        <translation>Probar desde el &amp;cursor</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Paneles</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Pestaña &amp;siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>Pestaña an&amp;terior</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Buscar un &amp;comando…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>Shortc&amp;uts…</source>
        <translation>Ataj&amp;os…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ajustes…</translation>
    </message>
    <message>
        <source>&amp;Stop the Test</source>
        <translation>&amp;Detener la prueba</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Aún nada</translation>
    </message>
    <message>
        <source>New Pro&amp;ject…</source>
        <translation>Nuevo pro&amp;yecto…</translation>
    </message>
    <message>
        <source>Open a &amp;Project…</source>
        <translation>Abrir un &amp;proyecto…</translation>
    </message>
    <message>
        <source>Play the &amp;Game</source>
        <translation>&amp;Jugar el juego</translation>
    </message>
    <message>
        <source>S&amp;hare the Game…</source>
        <translation>Co&amp;mpartir el juego…</translation>
    </message>
    <message>
        <source>Pack the Project as a &amp;Zip…</source>
        <translation>Empaquetar el proyecto en un &amp;zip…</translation>
    </message>
    <message>
        <source>E&amp;xport the Game…</source>
        <translation>E&amp;xportar el juego…</translation>
    </message>
</context>
<context>
    <name>tricade::game::GameEditor</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Drag songs, levels and maps into chapters, in the order of play. Double-click a stage to edit it.</source>
        <translation>Arrastra canciones, niveles y mapas a los capítulos, en el orden en que se juegan. Haz doble clic en una fase para editarla.</translation>
    </message>
    <message>
        <source>Arrange the chapters</source>
        <translation>Ordenar los capítulos</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>Añadir una fase</translation>
    </message>
    <message>
        <source>&amp;Chapters</source>
        <translation>&amp;Capítulos</translation>
    </message>
    <message>
        <source>Add a &amp;Chapter</source>
        <translation>Añadir un &amp;capítulo</translation>
    </message>
    <message>
        <source>Add a chapter</source>
        <translation>Añadir un capítulo</translation>
    </message>
    <message>
        <source>Add &amp;All Files</source>
        <translation>Añadir &amp;todos los archivos</translation>
    </message>
    <message>
        <source>Add all files</source>
        <translation>Añadir todos los archivos</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Antes</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Después</translation>
    </message>
    <message>
        <source>&amp;Take Out</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>Co&amp;mpartir…</translation>
    </message>
    <message>
        <source>is played from its title screen</source>
        <translation>se juega desde su pantalla de título</translation>
    </message>
    <message>
        <source>Take out of the game</source>
        <translation>Quitar del juego</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>Pantalla de título</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Only your project&apos;s own songs, levels and maps can be stages.</source>
        <translation>Solo las canciones, los niveles y los mapas de tu proyecto pueden ser fases.</translation>
    </message>
    <message>
        <source>No story card comes before this. To add one, write its words or choose its picture at the right.</source>
        <translation>No hay tarjeta de historia antes de esto. Para añadir una, escribe su texto o elige su imagen a la derecha.</translation>
    </message>
</context>
<context>
    <name>tricade::game::OutlineTree</name>
    <message>
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>Pantalla de título</translation>
    </message>
    <message>
        <source>Ending and credits</source>
        <translation>Final y créditos</translation>
    </message>
    <message>
        <source>Not in a chapter</source>
        <translation>Fuera de los capítulos</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::BoardEditor</name>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Add Interloper&apos;s Ti&amp;les</source>
        <translation>Añadir las &amp;baldosas de Interloper</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>Añadir un tileset</translation>
    </message>
    <message>
        <source>Copy the Board as Te&amp;xt</source>
        <translation>Copiar el tablero como te&amp;xto</translation>
    </message>
    <message>
        <source>Paste a &amp;Whole Board from Text</source>
        <translation>Pegar un tablero e&amp;ntero desde texto</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Límite de turnos</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Is the pattern to match</source>
        <translation>Es el patrón que igualar</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Decoración</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Neutra</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Red, worth %1</source>
        <translation>Roja, valor %1</translation>
    </message>
    <message>
        <source>Green, worth %1</source>
        <translation>Verde, valor %1</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>Paste a board</source>
        <translation>Pegar un tablero</translation>
    </message>
    <message>
        <source>The text cannot be pasted as a board.</source>
        <translation>El texto no se puede pegar como tablero.</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Solucionador</translation>
    </message>
    <message>
        <source>Solve as You &amp;Paint</source>
        <translation>Resolver al &amp;pintar</translation>
    </message>
    <message>
        <source>&amp;Solve Now</source>
        <translation>&amp;Resolver ahora</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Step &amp;Through the Solution</source>
        <translation>Avanzar por la &amp;solución</translation>
    </message>
    <message>
        <source>Show the &amp;Map</source>
        <translation>Mostrar el &amp;mapa</translation>
    </message>
    <message>
        <source>&amp;Use as Par</source>
        <translation>&amp;Usar como par</translation>
    </message>
    <message>
        <source>Set the par</source>
        <translation>Fijar el par</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Painting the pattern to match, not the board</source>
        <translation>Pintas el patrón que igualar, no el tablero</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Replace Sounds…</source>
        <translation>Cambiar los sonidos…</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Recoger</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Mobs cancel</source>
        <translation>Mobs que se anulan</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Rechazo</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluidos</translation>
    </message>
    <message>
        <source>&amp;Generate Puzzles…</source>
        <translation>&amp;Generar puzles…</translation>
    </message>
    <message>
        <source>&amp;Fill at Random…</source>
        <translation>Rellenar al a&amp;zar…</translation>
    </message>
    <message>
        <source>Make a suggested edit</source>
        <translation>Hacer un cambio sugerido</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>Reglas propias</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>Intención</translation>
    </message>
    <message>
        <source>Must need</source>
        <translation>Debe necesitar</translation>
    </message>
    <message>
        <source>Change what the map must need</source>
        <translation>Cambiar lo que debe necesitar el mapa</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Una sola solución</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Use a generated puzzle</source>
        <translation>Usar un puzle generado</translation>
    </message>
    <message>
        <source>Fill at random</source>
        <translation>Rellenar al azar</translation>
    </message>
    <message>
        <source>Suggest &amp;Edits…</source>
        <translation>Sugerir &amp;cambios…</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::BoardOverlay</name>
    <message>
        <source>Show What &amp;Mobs See</source>
        <translation>Mostrar qué ven los &amp;mobs</translation>
    </message>
    <message>
        <source>Show &amp;Liberties</source>
        <translation>Mostrar &amp;libertades</translation>
    </message>
    <message>
        <source>Show &amp;Energy</source>
        <translation>Mostrar &amp;energía</translation>
    </message>
    <message>
        <source>Dim &amp;Idle Pieces</source>
        <translation>Atenuar las piezas &amp;ociosas</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::DuelPage</name>
    <message>
        <source>That aim is not legal here, so the shot took its own.</source>
        <translation>Aquí no se puede apuntar así, y el disparo eligió su lado.</translation>
    </message>
    <message>
        <source>That move is not legal here, so this side sat the turn out.</source>
        <translation>Aquí esa jugada no es válida, así que este lado pasó el turno.</translation>
    </message>
    <message>
        <source>The board under %1</source>
        <translation>El tablero con %1</translation>
    </message>
    <message>
        <source>The boards agree.</source>
        <translation>Los tableros coinciden.</translation>
    </message>
    <message>
        <source>Cells that differ: %1</source>
        <translation>Casillas distintas: %1</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::LiveSolver</name>
    <message>
        <source>Suggest Edits…</source>
        <translation>Sugerir cambios…</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::MendsDialog</name>
    <message>
        <source>Edits That Meet the Intent</source>
        <translation>Cambios que cumplen la intención</translation>
    </message>
    <message>
        <source>Make This Edit</source>
        <translation>Hacer este cambio</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>Any one of these closes every shortcut.</source>
        <translation>Cualquiera de estos cierra todos los atajos.</translation>
    </message>
    <message>
        <source>Trying each change to each cell, for a minute at most…</source>
        <translation>Probando cada cambio en cada casilla, un minuto como mucho…</translation>
    </message>
    <message>
        <source>No change to one cell was found that meets the whole intent. It may take two: close one way by hand, and ask again.</source>
        <translation>No se encontró ningún cambio de una casilla que cumpla toda la intención. Quizá hagan falta dos: cierra un camino a mano y vuelve a pedirlo.</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::NeedsPicker</name>
    <message>
        <source>No rule</source>
        <translation>Ninguna regla</translation>
    </message>
    <message>
        <source>The rules without which the par cannot be made</source>
        <translation>Las reglas sin las que no se puede hacer el par</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::PositionBar</name>
    <message>
        <source>&amp;Position</source>
        <translation>P&amp;osición</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Edit This Position</source>
        <translation>&amp;Editar esta posición</translation>
    </message>
    <message>
        <source>&amp;Keep as a New Map</source>
        <translation>Conservar como mapa &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Drop the Position</source>
        <translation>&amp;Descartar la posición</translation>
    </message>
    <message>
        <source>You have changed the map itself, so the test cannot go on.</source>
        <translation>Has cambiado el mapa: la prueba no puede continuar.</translation>
    </message>
    <message>
        <source>To change where it stopped, choose Edit This Position.</source>
        <translation>Para cambiar la posición, usa Editar esta posición.</translation>
    </message>
    <message>
        <source>The test was lost after turn %1.</source>
        <translation>La prueba se perdió tras el turno %1.</translation>
    </message>
    <message>
        <source>The test stopped after turn %1.</source>
        <translation>La prueba se detuvo tras el turno %1.</translation>
    </message>
    <message>
        <source>Below is the earlier position, after turn %1.</source>
        <translation>Abajo está la posición anterior, tras el turno %1.</translation>
    </message>
    <message>
        <source>Below is the map itself, not that position.</source>
        <translation>Abajo está el mapa, no esa posición.</translation>
    </message>
    <message>
        <source>You are editing a copy of the position after turn %1.</source>
        <translation>Editas una copia de la posición tras el turno %1.</translation>
    </message>
    <message>
        <source>The map itself stays as it is.</source>
        <translation>El mapa se queda como está.</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1, turno %2</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::PuzzleDialog</name>
    <message>
        <source>Generate Puzzles</source>
        <translation>Generar puzles</translation>
    </message>
    <message>
        <source>Use This Puzzle</source>
        <translation>Usar este puzle</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Must need</source>
        <translation>Debe necesitar</translation>
    </message>
    <message>
        <source>Click cells of your map to lock them:</source>
        <translation>Haz clic en casillas de tu mapa para bloquearlas:</translation>
    </message>
    <message>
        <source>Locked cells</source>
        <translation>Casillas bloqueadas</translation>
    </message>
    <message>
        <source>Find Others</source>
        <translation>Buscar otros</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>None was found in a minute, and there may be none. Try a lower par, fewer needs or locks, or another size.</source>
        <translation>No se encontró ninguno en un minuto, y quizá no exista. Prueba con un par menor, menos requisitos o bloqueos, u otro tamaño.</translation>
    </message>
    <message numerus="yes">
        <source>%n found, easiest first. Each has one shortest solution and no idle piece unless you locked it.</source>
        <translation>
            <numerusform>%n encontrado. Tiene una sola solución más corta y ninguna pieza ociosa, salvo las bloqueadas.</numerusform>
            <numerusform>%n encontrados, del más fácil al más difícil. Cada uno tiene una sola solución más corta y ninguna pieza ociosa, salvo las bloqueadas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::interloper::RuleForm</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>Partir de %1</translation>
    </message>
    <message>
        <source>Find a rule</source>
        <translation>Buscar una regla</translation>
    </message>
    <message>
        <source>No rule has those words.</source>
        <translation>Ninguna regla contiene esas palabras.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>%1 The preset has: %2.</source>
        <translation>%1 En el reglamento base: %2.</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::RuleLab</name>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>1,000 Games</source>
        <translation>1000 partidas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Move on either board with the mouse, or the arrows, X and Z. A changed rule takes hold at once.</source>
        <translation>Juega en cualquiera de los tableros con el ratón, o con las flechas, X y Z. Los cambios de reglas se aplican al instante.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>&amp;Laboratorio</translation>
    </message>
    <message>
        <source>&amp;Bot&apos;s Move</source>
        <translation>Jugada del &amp;bot</translation>
    </message>
    <message>
        <source>Take Bac&amp;k</source>
        <translation>Deshacer &amp;jugada</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>Re&amp;petir</translation>
    </message>
    <message>
        <source>Plays the same moves again from the start, under the rules as they are now</source>
        <translation>Repite las mismas jugadas desde el inicio, con las reglas actuales</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>Show the &amp;Differences</source>
        <translation>Mostrar las &amp;diferencias</translation>
    </message>
    <message>
        <source>&amp;Try 1,000 Games</source>
        <translation>&amp;Simular 1000 partidas</translation>
    </message>
    <message>
        <source>&amp;Find a Rule</source>
        <translation>B&amp;uscar una regla</translation>
    </message>
    <message>
        <source>Reset to the Pre&amp;set</source>
        <translation>&amp;Volver al reglamento base</translation>
    </message>
    <message>
        <source>Reset to the preset</source>
        <translation>Volver al reglamento base</translation>
    </message>
    <message>
        <source>Its own preset</source>
        <translation>Su reglamento base</translation>
    </message>
    <message>
        <source>A new board</source>
        <translation>Un tablero nuevo</translation>
    </message>
    <message>
        <source>That map cannot be played.</source>
        <translation>Ese mapa no se puede jugar.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Differences (%1)</source>
        <translation>Diferencias (%1)</translation>
    </message>
    <message>
        <source>The boards show where the test stopped. Change a rule, and Shift+F5 goes on from here.</source>
        <translation>Los tableros muestran dónde se detuvo la prueba. Cambia una regla y sigue desde aquí con Mayús+F5.</translation>
    </message>
    <message>
        <source>The clipboard holds no rules.</source>
        <translation>El portapapeles no contiene reglas.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::SolverBar</name>
    <message>
        <source>Step of the solution</source>
        <translation>Paso de la solución</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>No se puede jugar</translation>
    </message>
    <message>
        <source>Solved in %1, shortest</source>
        <translation>Resuelto en %1, el mínimo</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Resuelto en %1</translation>
    </message>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>Buscando un camino más corto…</translation>
    </message>
    <message>
        <source>But the par is %1.</source>
        <translation>Pero el par es %1.</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>Imposible</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Resolviendo…</translation>
    </message>
    <message>
        <source>Move %1. Esc shows the map.</source>
        <translation>Jugada %1. Esc muestra el mapa.</translation>
    </message>
    <message>
        <source>Won. Esc shows the map.</source>
        <translation>Victoria. Esc muestra el mapa.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Which of the shortest solutions to step through</source>
        <translation>Cuál de las soluciones más cortas recorrer</translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation>Explicando…</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::Timeline</name>
    <message>
        <source>Play This Version</source>
        <translation>Jugar esta versión</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::TrialPage</name>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Try 1,000 Games</source>
        <translation>Simular 1000 partidas</translation>
    </message>
    <message>
        <source>These plots are from before your last change.</source>
        <translation>Estos gráficos son anteriores a tu último cambio.</translation>
    </message>
    <message>
        <source>Stopped after %1 games each.</source>
        <translation>Detenido tras %1 partidas cada uno.</translation>
    </message>
    <message>
        <source>All on this map, for at most %1 turns.</source>
        <translation>Todas en este mapa, con un máximo de %1 turnos.</translation>
    </message>
    <message>
        <source>Each on a new board, for at most %1 turns.</source>
        <translation>Cada una en un tablero nuevo, con un máximo de %1 turnos.</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::TrialPlots</name>
    <message>
        <source>%1, %2: %3 wins and %4 deaths in %5 games; the median game takes %6 turns.</source>
        <translation>%1, %2: %3 victorias y %4 muertes en %5 partidas; la mediana es de %6 turnos.</translation>
    </message>
    <message>
        <source>A random bot and a careful one each play 1,000 games under both rule sets. The plots show how often they win, how long they last, where they die and what becomes of the energy.</source>
        <translation>Un bot aleatorio y otro prudente juegan 1000 partidas cada uno con ambos reglamentos. Los gráficos muestran cuánto ganan, cuánto duran, dónde mueren y qué pasa con la energía.</translation>
    </message>
    <message>
        <source>Win rate, with its 95% range</source>
        <translation>Victorias, con intervalo del 95%</translation>
    </message>
    <message>
        <source>Game length: % still playing, by turn</source>
        <translation>Duración: % aún en juego, por turno</translation>
    </message>
    <message>
        <source>Where deaths happen</source>
        <translation>Dónde mueren</translation>
    </message>
    <message>
        <source>Mean energy gained, by turn</source>
        <translation>Energía media ganada, por turno</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
</context>
<context>
    <name>tricade::knight::Arena</name>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Click here to play, with the game&apos;s keys</source>
        <translation>Haz clic aquí para jugar, con las teclas del juego</translation>
    </message>
</context>
<context>
    <name>tricade::knight::CampaignMap</name>
    <message>
        <source>Earlier Levels</source>
        <translation>Niveles anteriores</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <translation>Niveles siguientes</translation>
    </message>
</context>
<context>
    <name>tricade::knight::EnemyDocument</name>
    <message>
        <source>Remove a state</source>
        <translation>Quitar un estado</translation>
    </message>
    <message>
        <source>Start in another state</source>
        <translation>Empezar en otro estado</translation>
    </message>
</context>
<context>
    <name>tricade::knight::EnemyEditor</name>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Changes show in the arena at once. Click a state to edit it; drag from one to another to add a transition.</source>
        <translation>Los cambios se ven al instante en la arena. Haz clic en un estado para editarlo; arrastra de uno a otro para añadir una transición.</translation>
    </message>
    <message>
        <source>The sprite sheet cannot be used.</source>
        <translation>No se puede usar la hoja de sprites.</translation>
    </message>
    <message>
        <source>E&amp;nemy</source>
        <translation>Ene&amp;migo</translation>
    </message>
    <message>
        <source>&amp;Add a State</source>
        <translation>&amp;Añadir un estado</translation>
    </message>
    <message>
        <source>&amp;Remove the State</source>
        <translation>&amp;Quitar el estado</translation>
    </message>
    <message>
        <source>&amp;Start in This State</source>
        <translation>&amp;Empezar en este estado</translation>
    </message>
    <message>
        <source>Restart the Are&amp;na</source>
        <translation>&amp;Reiniciar la arena</translation>
    </message>
    <message>
        <source>&amp;Hit Shapes</source>
        <translation>&amp;Zonas de golpe</translation>
    </message>
    <message>
        <source>&amp;Import a Sprite Sheet…</source>
        <translation>&amp;Importar hoja de sprites…</translation>
    </message>
    <message>
        <source>Import a Sprite Sheet</source>
        <translation>Importar hoja de sprites</translation>
    </message>
    <message>
        <source>Import a sprite sheet</source>
        <translation>Importar una hoja de sprites</translation>
    </message>
    <message>
        <source>Add a state</source>
        <translation>Añadir un estado</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
</context>
<context>
    <name>tricade::knight::FindingsPanel</name>
    <message>
        <source>Novice</source>
        <translation>Novato</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>%1+ ms</source>
        <translation>%1+ ms</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Probar con bots</translation>
    </message>
    <message>
        <source>The bots are learning the way…</source>
        <translation>Los bots están aprendiendo el camino…</translation>
    </message>
    <message>
        <source>Can It Be Skipped? and Play-test, under the level, list what they find here.</source>
        <translation>«¿Se puede saltar?» y «Probar con bots», bajo el nivel, muestran aquí lo que encuentran.</translation>
    </message>
    <message>
        <source>Can it be skipped?</source>
        <translation>¿Se puede saltar?</translation>
    </message>
    <message>
        <source>Hunting…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>These trails are tried again after every edit. Hunt again to look for others.</source>
        <translation>Estos rastros se vuelven a probar tras cada cambio. Busca de nuevo para hallar otros.</translation>
    </message>
    <message>
        <source>The hunt was stopped.</source>
        <translation>Se detuvo la búsqueda.</translation>
    </message>
    <message>
        <source>No way to win was found at all, so there is nothing to skip.</source>
        <translation>No se encontró ninguna forma de ganar, así que no hay nada que saltarse.</translation>
    </message>
    <message>
        <source>There were too many places to try them all.</source>
        <translation>Había demasiados lugares para probarlos todos.</translation>
    </message>
    <message>
        <source>Dead ends: none found, but there were too many places to try them all.</source>
        <translation>Lugares sin salida: no se encontró ninguno, pero había demasiados para probarlos todos.</translation>
    </message>
    <message>
        <source>Dead ends: none found.</source>
        <translation>Lugares sin salida: no se encontró ninguno.</translation>
    </message>
    <message>
        <source>Nothing is marked. Set &quot;To win&quot; on a key, an enemy or a switch, place a route mark, or choose moves on the Map page.</source>
        <translation>No hay nada marcado. Ajusta «Para ganar» en una llave, un enemigo o un interruptor, coloca una marca de ruta o elige movimientos en la página Mapa.</translation>
    </message>
    <message>
        <source>Dead end: no win found for one who restarts at the checkpoint at %1.</source>
        <translation>Sin salida: no se encontró victoria al reanudar en el punto de control de %1.</translation>
    </message>
    <message>
        <source>Dead end: no win found from %1.</source>
        <translation>Sin salida: no se encontró victoria desde %1.</translation>
    </message>
    <message>
        <source>%1 can be skipped: this trail wins without it.</source>
        <translation>%1 se puede saltar: este rastro gana sin ello.</translation>
    </message>
    <message>
        <source>%1 is not needed: this trail wins without it.</source>
        <translation>%1 no hace falta: este rastro gana sin ello.</translation>
    </message>
    <message>
        <source>%1: the trail that did without it no longer does.</source>
        <translation>%1: el rastro que ganaba sin ello ya no lo logra.</translation>
    </message>
    <message>
        <source>%1: no way round it found.</source>
        <translation>%1: no se encontró forma de evitarlo.</translation>
    </message>
    <message>
        <source>%1 may be needed: no win without it found.</source>
        <translation>%1 quizá haga falta: no se encontró victoria sin ello.</translation>
    </message>
    <message>
        <source>The level has changed since.</source>
        <translation>El nivel ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>%1: wins %2 of %3</source>
        <translation>%1: gana %2 de %3</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1, en %2 s</translation>
    </message>
    <message>
        <source>Jump at %1: %2</source>
        <translation>Salto en %1: %2</translation>
    </message>
    <message>
        <source>The bots are a model, and were not calibrated on people.</source>
        <translation>Los bots son un modelo y no se calibraron con personas.</translation>
    </message>
    <message>
        <source>Forget These</source>
        <translation>Olvidar esto</translation>
    </message>
    <message>
        <source>Trying the trails again…</source>
        <translation>Probando de nuevo los rastros…</translation>
    </message>
    <message>
        <source>The trail to the dead end at %1 no longer ends in one.</source>
        <translation>El rastro hacia el lugar sin salida de %1 ya no acaba en uno.</translation>
    </message>
    <message>
        <source>She has moved %1.</source>
        <translation>Ha movido: %1.</translation>
    </message>
    <message>
        <source>She has passed %1 by.</source>
        <translation>Ha dejado atrás: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Hurt or stuck %n time(s) at %1</source>
        <translation>
            <numerusform>Herida o atascada %n vez en %1</numerusform>
            <numerusform>Herida o atascada %n veces en %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::knight::ForecastPanel</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Cronología</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Can It Be Finished?</source>
        <translation>¿Se puede terminar?</translation>
    </message>
    <message>
        <source>Test with F5: your run stays here as a trail, and follows your edits.</source>
        <translation>Prueba con F5: tu partida queda aquí como rastro y se adapta a tus cambios.</translation>
    </message>
    <message>
        <source>Looking for a way through…</source>
        <translation>Buscando un camino…</translation>
    </message>
    <message>
        <source>Yes: this run wins in %1. Shaded cells are where the search got to.</source>
        <translation>Sí: esta partida gana en %1. La búsqueda llegó a las casillas sombreadas.</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>No. %1</translation>
    </message>
    <message>
        <source>Unknown: no way was found. Shaded cells are where the search got to.</source>
        <translation>No se sabe: no se halló ningún camino. La búsqueda llegó a las casillas sombreadas.</translation>
    </message>
    <message>
        <source>This run wins at %1.</source>
        <translation>Esta partida se gana en %1.</translation>
    </message>
    <message>
        <source>This run loses at %1.</source>
        <translation>Esta partida se pierde en %1.</translation>
    </message>
    <message>
        <source>This run stops at %1.</source>
        <translation>Esta partida se detiene en %1.</translation>
    </message>
    <message>
        <source>Stop the Search</source>
        <translation>Detener la búsqueda</translation>
    </message>
</context>
<context>
    <name>tricade::knight::HeroEditor</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Choose a stance, then drag over its frames on the sheet. A level takes a hero under Map, in its properties.</source>
        <translation>Elige una postura y arrastra sobre sus fotogramas en la hoja. Un nivel elige su héroe en Mapa, en sus propiedades.</translation>
    </message>
    <message>
        <source>Stances</source>
        <translation>Posturas</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Change the sprite sheet</source>
        <translation>Cambiar la hoja de sprites</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>Hoja de sprites</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>La caballera</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Cut the sprite sheet</source>
        <translation>Cortar la hoja de sprites</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>Ancho de fotograma</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>Alto de fotograma</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>A cell is 32 units, so 2 matches tiles of 16 pixels. Her body is always two cells tall; F3 shows it.</source>
        <translation>Una celda mide 32 unidades, así que 2 casa con baldosas de 16 píxeles. Su cuerpo mide siempre dos celdas de alto; F3 lo muestra.</translation>
    </message>
    <message>
        <source>Below the feet</source>
        <translation>Bajo los pies</translation>
    </message>
    <message>
        <source>The sheet faces left</source>
        <translation>La hoja mira a la izquierda</translation>
    </message>
    <message>
        <source>The chosen stance</source>
        <translation>La postura elegida</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Primer fotograma</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Se repite</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Correr</translation>
    </message>
    <message>
        <source> units/s</source>
        <translation> unid./s</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source> units/s²</source>
        <translation> unidades/s²</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Assign frames</source>
        <translation>Asignar fotogramas</translation>
    </message>
</context>
<context>
    <name>tricade::knight::LevelEditor</name>
    <message>
        <source>Forecast</source>
        <translation>Pronóstico</translation>
    </message>
    <message>
        <source>Le&amp;vel</source>
        <translation>Nive&amp;l</translation>
    </message>
    <message>
        <source>Can It Be &amp;Finished?</source>
        <translation>¿Se puede &amp;terminar?</translation>
    </message>
    <message>
        <source>&amp;Play from the Trail&apos;s Moment</source>
        <translation>&amp;Jugar desde ese punto del rastro</translation>
    </message>
    <message>
        <source>&amp;Watch the Trail</source>
        <translation>&amp;Ver el rastro</translation>
    </message>
    <message>
        <source>C&amp;lear the Trail</source>
        <translation>&amp;Borrar el rastro</translation>
    </message>
    <message>
        <source>Test with &amp;Two Players</source>
        <translation>Probar con dos ju&amp;gadores</translation>
    </message>
    <message>
        <source>&amp;Jump Arcs</source>
        <translation>Arcos de &amp;salto</translation>
    </message>
    <message>
        <source>&amp;Scenery</source>
        <translation>&amp;Escenario</translation>
    </message>
    <message>
        <source>Add or Remove a Path</source>
        <translation>Añadir o quitar una ruta</translation>
    </message>
    <message>
        <source>Edit This Kind of Enemy</source>
        <translation>Editar este tipo de enemigo</translation>
    </message>
    <message>
        <source>Change an enemy&apos;s path</source>
        <translation>Cambiar la ruta de un enemigo</translation>
    </message>
    <message>
        <source>None: only scenery</source>
        <translation>Ninguna: solo decorado</translation>
    </message>
    <message>
        <source>&amp;Collision</source>
        <translation>&amp;Colisión</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Fades when the hero is behind it</source>
        <translation>Se desvanece con el héroe detrás</translation>
    </message>
    <message>
        <source>Layers above the one with the start are in front of the hero.</source>
        <translation>Las capas por encima de la que tiene el inicio quedan delante del héroe.</translation>
    </message>
    <message>
        <source>Search With&amp;out</source>
        <translation>Buscar si&amp;n</translation>
    </message>
    <message>
        <source>Can It Be &amp;Skipped?</source>
        <translation>¿Se puede &amp;saltar?</translation>
    </message>
    <message>
        <source>Play-test with &amp;Bots</source>
        <translation>Probar con b&amp;ots</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Stop the Hunt</source>
        <translation>Detener la búsqueda</translation>
    </message>
    <message>
        <source>Can It Be Skipped?</source>
        <translation>¿Se puede saltar?</translation>
    </message>
    <message>
        <source>Stop the Bots</source>
        <translation>Detener los bots</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>Probar con bots</translation>
    </message>
</context>
<context>
    <name>tricade::knight::LookEditor</name>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Restart the Are&amp;na</source>
        <translation>&amp;Reiniciar la arena</translation>
    </message>
    <message>
        <source>&amp;Hit Shapes</source>
        <translation>&amp;Zonas de golpe</translation>
    </message>
</context>
<context>
    <name>tricade::knight::SceneryEditor</name>
    <message>
        <source>Pictures, from back to front</source>
        <translation>Imágenes, del fondo al frente</translation>
    </message>
    <message>
        <source>The pictures go from back to front. A level takes its scenery under Map, in its properties.</source>
        <translation>Las imágenes van del fondo al frente. Un nivel elige su paisaje en Mapa, en sus propiedades.</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>&amp;Imágenes</translation>
    </message>
    <message>
        <source>&amp;Add a Picture…</source>
        <translation>&amp;Añadir una imagen…</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>Añadir una imagen</translation>
    </message>
    <message>
        <source>Move &amp;Back</source>
        <translation>Llevar a&amp;trás</translation>
    </message>
    <message>
        <source>Move &amp;Forward</source>
        <translation>Traer a&amp;delante</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>A scenery has at most %1 pictures.</source>
        <translation>Un paisaje tiene como mucho %1 imágenes.</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>Añadir una imagen</translation>
    </message>
    <message>
        <source>Move a picture</source>
        <translation>Mover una imagen</translation>
    </message>
    <message>
        <source>Remove a picture</source>
        <translation>Quitar una imagen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Specks of light</source>
        <translation>Motas de luz</translation>
    </message>
    <message>
        <source>Their colour</source>
        <translation>Su color</translation>
    </message>
    <message>
        <source>Add the farthest picture first. One that repeats should join up at its left and right edges.</source>
        <translation>Añade primero la imagen más lejana. Una que se repite debe empalmar por sus bordes izquierdo y derecho.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>The chosen picture</source>
        <translation>La imagen elegida</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Paralaje</translation>
    </message>
    <message>
        <source>0 stands still, and 1 passes as fast as the ground.</source>
        <translation>Con 0 no se mueve, y con 1 pasa tan rápido como el suelo.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>The view is 500 high and 889 wide.</source>
        <translation>La vista mide 500 de alto y 889 de ancho.</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Deriva</translation>
    </message>
    <message>
        <source> units/s</source>
        <translation> unid./s</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>Repetir a lo ancho</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Tiempo atmosférico</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Lluvia</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Nieve</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>Brasas</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>Vendaval</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>Repetir a lo alto</translation>
    </message>
    <message>
        <source>It then passes as she climbs, too.</source>
        <translation>Entonces también se desplaza cuando ella sube.</translation>
    </message>
</context>
<context>
    <name>tricade::knight::SkinEditor</name>
    <message>
        <source>Things</source>
        <translation>Cosas</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Punto de control</translation>
    </message>
    <message>
        <source>Checkpoint, reached</source>
        <translation>Punto de control, alcanzado</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Plataforma móvil</translation>
    </message>
    <message>
        <source>Enemy&apos;s shot</source>
        <translation>Disparo enemigo</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Double-click a thing to give it a picture. A level takes its skin under Map, in its properties.</source>
        <translation>Haz doble clic en una cosa para darle una imagen. Un nivel elige su aspecto en Mapa, en sus propiedades.</translation>
    </message>
    <message>
        <source>Change a picture</source>
        <translation>Cambiar una imagen</translation>
    </message>
    <message>
        <source>The chosen thing</source>
        <translation>La cosa elegida</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluidos</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Frames lie side by side. A cell is 32 high.</source>
        <translation>Los fotogramas van uno junto a otro. Una celda mide 32 de alto.</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>Sonidos</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Aterrizaje</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Mandoble</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Resorte</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Glancing blow</source>
        <translation>Golpe desviado</translation>
    </message>
    <message>
        <source>Enemy beaten</source>
        <translation>Enemigo vencido</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Herido</translation>
    </message>
    <message>
        <source>Other prizes</source>
        <translation>Otros premios</translation>
    </message>
    <message>
        <source>Crumbling</source>
        <translation>Quebradizo</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Change a sound</source>
        <translation>Cambiar un sonido</translation>
    </message>
</context>
<context>
    <name>tricade::knight::StateGraph</name>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>Añadir una transición</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartCanvas</name>
    <message>
        <source>Note field</source>
        <translation>Campo de notas</translation>
    </message>
    <message>
        <source>Move the Beats</source>
        <translation>Mover los pulsos</translation>
    </message>
    <message>
        <source>Bend the Tempo</source>
        <translation>Deformar el tempo</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartClipboard</name>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>has notes for a second pad, and this chart is a single.</source>
        <translation>tiene notas para una segunda alfombra, y esta partitura es individual.</translation>
    </message>
    <message>
        <source>Paste Notes</source>
        <translation>Pegar notas</translation>
    </message>
    <message>
        <source>Merge Notes</source>
        <translation>Combinar notas</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartCursor</name>
    <message>
        <source>Place Note</source>
        <translation>Colocar nota</translation>
    </message>
    <message>
        <source>Remove Note</source>
        <translation>Quitar nota</translation>
    </message>
    <message>
        <source>Delete Notes</source>
        <translation>Eliminar notas</translation>
    </message>
    <message>
        <source>Move Notes</source>
        <translation>Mover notas</translation>
    </message>
    <message>
        <source>Quantise Notes</source>
        <translation>Cuantizar notas</translation>
    </message>
    <message>
        <source>Stretch Notes</source>
        <translation>Estirar notas</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartEditor</name>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Sincronía</translation>
    </message>
    <message>
        <source>The timing was not changed.</source>
        <translation>No se cambió la sincronía.</translation>
    </message>
    <message>
        <source>Drop an audio file on the window for five drafted charts, or click in a lane to place a note.</source>
        <translation>Suelta un archivo de audio en la ventana para generar cinco borradores, o haz clic en un carril para colocar una nota.</translation>
    </message>
    <message>
        <source>Ctrl+T finds the tempo and Ctrl+G drafts this chart. Or click in a lane to place a note.</source>
        <translation>Ctrl+T detecta el tempo y Ctrl+G genera un borrador. O haz clic en un carril para colocar una nota.</translation>
    </message>
    <message>
        <source>%L1× · </source>
        <translation>%L1× · </translation>
    </message>
    <message>
        <source>The arrows come %1 ms before this MP3&apos;s beats, here and in StepMania. Tricade 0.1 synced songs that way.</source>
        <translation>Las flechas llegan %1 ms antes que los pulsos de este MP3, aquí y en StepMania. Tricade 0.1 sincronizaba así las canciones.</translation>
    </message>
    <message>
        <source>Move the Arrows %1 ms Later</source>
        <translation>Retrasar las flechas %1 ms</translation>
    </message>
    <message>
        <source>This song has no single or double. Chart › New Chart adds one.</source>
        <translation>Esta canción no tiene individual ni doble. Partitura › Nueva partitura añade una.</translation>
    </message>
    <message>
        <source>Click or press 1 to %1 for a note; drag for a hold. Shift+drag selects. Ctrl+drag moves the beats. Space plays, F5 tests.</source>
        <translation>Haz clic o pulsa del 1 al %1 para una nota; arrastra para una larga. Mayús+arrastrar selecciona. Ctrl+arrastrar mueve los pulsos. Espacio reproduce, F5 prueba.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Partitura</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Press 1 to %1 along with the music to place notes. Space stops.</source>
        <translation>Pulsa de 1 a %1 con la música para poner notas. Espacio detiene.</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) selected. Drag one to move them all. The Notes menu mirrors, shifts and converts. Esc selects nothing.</source>
        <translation>
            <numerusform>%n nota seleccionada. Arrástrala para moverla. El menú Notas refleja, desplaza y convierte. Esc quita la selección.</numerusform>
            <numerusform>%n notas seleccionadas. Arrastra una para moverlas todas. El menú Notas refleja, desplaza y convierte. Esc quita la selección.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 (beat %L3 of the song)</source>
        <translation>%1 · %2 (pulso %L3 de la canción)</translation>
    </message>
    <message>
        <source>Timing events were pasted too, for every chart with this timing. Ctrl+Shift+V pastes only notes.</source>
        <translation>También se pegaron eventos de sincronía, para todas las partituras que la usan. Ctrl+Mayús+V pega solo notas.</translation>
    </message>
    <message>
        <source>Check the beat at %1, and then remove its label.</source>
        <translation>Comprueba el pulso en %1, y luego quita su etiqueta.</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartPanel</name>
    <message>
        <source>Kept as they are</source>
        <translation>Se conservan tal cual</translation>
    </message>
    <message>
        <source>Charts of these types are saved and released, but not edited here.</source>
        <translation>Las partituras de estos tipos se guardan y se publican, pero aquí no se editan.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Charted by</source>
        <translation>Autoría</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>What it is written for, such as Pad or Keyboard.</source>
        <translation>Para qué está escrita, como Pad o Keyboard.</translation>
    </message>
    <message>
        <source>Its shown tempo</source>
        <translation>Su tempo visible</translation>
    </message>
    <message>
        <source>Its own music</source>
        <translation>Música propia</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>The song&apos;s</source>
        <translation>La de la canción</translation>
    </message>
    <message>
        <source>This music cannot be used.</source>
        <translation>No se puede usar esta música.</translation>
    </message>
    <message>
        <source>Choose the Music</source>
        <translation>Elegir la música</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Largas</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Redobles</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Stream measures</source>
        <translation>Compases de stream</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::CoachPage</name>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Loop %1 to %2, from %3× and faster each time you pass</source>
        <translation>Repetir de %1 a %2, desde %3× y más rápido cada vez que apruebes</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>Ráfagas</translation>
    </message>
    <message>
        <source>Left pad</source>
        <translation>Alfombra izquierda</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>Pie izquierdo</translation>
    </message>
    <message>
        <source>Right pad</source>
        <translation>Alfombra derecha</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>Pie derecho</translation>
    </message>
    <message>
        <source>Play this chart once, and the coach will have something to go by.</source>
        <translation>Juega una vez esta partitura y el entrenador tendrá en qué basarse.</translation>
    </message>
    <message>
        <source>You lost no point on any step. There is nothing to mend.</source>
        <translation>No has perdido puntos en ningún paso. No hay nada que corregir.</translation>
    </message>
    <message>
        <source>%1: you lose %2 of the points there, against %3 on the other steps.</source>
        <translation>%1: ahí pierdes el %2 de los puntos, frente al %3 en los demás pasos.</translation>
    </message>
    <message>
        <source>You lose %1 of the points, and no kind of step stands out.</source>
        <translation>Pierdes el %1 de los puntos, y ningún tipo de paso destaca.</translation>
    </message>
    <message>
        <source>You tend to be early.</source>
        <translation>Tiendes a adelantarte.</translation>
    </message>
    <message>
        <source>You tend to be late.</source>
        <translation>Tiendes a retrasarte.</translation>
    </message>
    <message>
        <source>Points lost in each measure</source>
        <translation>Puntos perdidos en cada compás</translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s)</source>
        <translation>
            <numerusform>De tu última partida (%n)</numerusform>
            <numerusform>De tus últimas %n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>Points lost on each kind of step</source>
        <translation>Puntos perdidos en cada tipo de paso</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Tarde</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Falladas</translation>
    </message>
    <message>
        <source>How they were lost</source>
        <translation>Cómo se perdieron</translation>
    </message>
    <message>
        <source>Missed arrows cost the most.</source>
        <translation>Lo que más cuesta son las flechas falladas.</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::CutDialog</name>
    <message>
        <source>Trim and Convert the Music</source>
        <translation>Recortar y convertir la música</translation>
    </message>
    <message>
        <source>This writes a new Ogg Vorbis file, and keeps every note on its sound. The file that you have is not changed.</source>
        <translation>Escribe un nuevo archivo Ogg Vorbis y mantiene cada nota en su sonido. El archivo que tienes no cambia.</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>Conservar desde</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Keep until</source>
        <translation>Conservar hasta</translation>
    </message>
    <message>
        <source>Fade in over</source>
        <translation>Fundido de entrada</translation>
    </message>
    <message>
        <source>Fade out over</source>
        <translation>Fundido de salida</translation>
    </message>
    <message>
        <source>Silence in front</source>
        <translation>Silencio al principio</translation>
    </message>
    <message>
        <source>The music will last %L1 s.</source>
        <translation>La música durará %L1 s.</translation>
    </message>
    <message>
        <source>Nothing would be left.</source>
        <translation>No quedaría nada.</translation>
    </message>
    <message>
        <source>The first step comes after %L1 s.</source>
        <translation>El primer paso llega tras %L1 s.</translation>
    </message>
    <message>
        <source>Delete the steps that are cut off or faded away (%1)</source>
        <translation>Borrar los pasos que quedan fuera o sin sonido (%1)</translation>
    </message>
    <message>
        <source>Hear the &amp;Start</source>
        <translation>Oír el &amp;principio</translation>
    </message>
    <message>
        <source>Hear the &amp;End</source>
        <translation>Oír el &amp;final</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::CutView</name>
    <message>
        <source>The part that is kept</source>
        <translation>La parte que se conserva</translation>
    </message>
    <message>
        <source>Drag either end. It snaps to the measures.</source>
        <translation>Arrastra un extremo. Se ajusta a los compases.</translation>
    </message>
    <message>
        <source>Measure %1</source>
        <translation>Compás %1</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::DensityGraph</name>
    <message>
        <source>Arrows a second</source>
        <translation>Flechas por segundo</translation>
    </message>
    <message>
        <source>Practice %1 to %2</source>
        <translation>Practicar de %1 a %2</translation>
    </message>
    <message>
        <source>Drag to practise a part</source>
        <translation>Arrastra para practicar un tramo</translation>
    </message>
    <message>
        <source>Up to %L1 arrows a second</source>
        <translation>Hasta %L1 flechas por segundo</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::DraftPanel</name>
    <message>
        <source>For drafts of %1 charts:</source>
        <translation>Para borradores de partituras %1:</translation>
    </message>
    <message>
        <source>Target meter</source>
        <translation>Nivel buscado</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>El habitual</translation>
    </message>
    <message>
        <source>% of steps</source>
        <translation>% de los pasos</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Largas</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>Cruces</translation>
    </message>
    <message>
        <source>Repeated arrows</source>
        <translation>Flechas repetidas</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::Drafter</name>
    <message>
        <source>Writing a first draft…</source>
        <translation>Generando un primer borrador…</translation>
    </message>
    <message>
        <source>Draft from the Music</source>
        <translation>Generar desde la música</translation>
    </message>
    <message>
        <source>has no sound on its beats. Find the tempo first.</source>
        <translation>no tiene sonido en sus pulsos. Detecta primero el tempo.</translation>
    </message>
    <message>
        <source>Draft the Missing Difficulties</source>
        <translation>Generar las dificultades que faltan</translation>
    </message>
    <message>
        <source>already has notes in all five difficulties.</source>
        <translation>ya tiene notas en las cinco dificultades.</translation>
    </message>
    <message>
        <source>has no sound on its beats here. Is the tempo right?</source>
        <translation>no tiene sonido aquí en sus pulsos. ¿Es correcto el tempo?</translation>
    </message>
    <message>
        <source>Draft Notes</source>
        <translation>Generar notas</translation>
    </message>
    <message>
        <source>Finding the tempo…</source>
        <translation>Detectando el tempo…</translation>
    </message>
    <message>
        <source>needs a chart with notes, above Beginner, to derive the easier ones from. Choose that chart first.</source>
        <translation>necesita una partitura con notas, superior a Principiante, de la que derivar las más fáciles. Elígela primero.</translation>
    </message>
    <message>
        <source>Replace the notes of %1?</source>
        <translation>¿Reemplazar las notas de %1?</translation>
    </message>
    <message>
        <source>If not, only the missing and empty charts are written.</source>
        <translation>Si no, solo se escriben las partituras que faltan y las vacías.</translation>
    </message>
    <message>
        <source>Derive the Easier Charts</source>
        <translation>Derivar las partituras más fáciles</translation>
    </message>
    <message>
        <source>Carry to the Repeats</source>
        <translation>Llevar a las repeticiones</translation>
    </message>
    <message>
        <source>There are no notes here to carry. Write some measures first.</source>
        <translation>Aquí no hay notas que llevar. Escribe antes algunos compases.</translation>
    </message>
    <message>
        <source>No other place in the music sounds like these measures.</source>
        <translation>Ningún otro lugar de la música suena como estos compases.</translation>
    </message>
    <message>
        <source>No empty measure sounds like a written one. Select measures to carry them over other notes.</source>
        <translation>Ningún compás vacío suena como uno escrito. Selecciona compases para llevarlos sobre otras notas.</translation>
    </message>
    <message>
        <source>Carried to these measures: %1</source>
        <translation>Se llevaron a estos compases: %1</translation>
    </message>
    <message>
        <source>only singles can be drafted. Choose one of those first.</source>
        <translation>solo las partituras individuales admiten borradores. Elige una primero.</translation>
    </message>
    <message>
        <source>Derived from this chart: %1</source>
        <translation>Derivadas de esta partitura: %1</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::EventsPanel</name>
    <message>
        <source>Timing events</source>
        <translation>Eventos de sincronía</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Compás</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>&amp;Remove the Selected Events</source>
        <translation>&amp;Quitar los eventos seleccionados</translation>
    </message>
    <message>
        <source>Remove Events</source>
        <translation>Quitar eventos</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::Listener</name>
    <message>
        <source>has no music to listen to. Choose it in the Song panel.</source>
        <translation>no tiene música que escuchar. Elígela en el panel Canción.</translation>
    </message>
    <message>
        <source>Listening to the music…</source>
        <translation>Escuchando la música…</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>The whole song: notes a second over its loudness, and timing events at the right</source>
        <translation>Toda la canción: notas por segundo sobre su volumen, y los eventos de sincronía a la derecha</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::OptionsPage</name>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Sincronía</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Partitura</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>Favourites head the list.</source>
        <translation>Las favoritas encabezan la lista.</translation>
    </message>
    <message>
        <source>The part that Practice loops. You can also drag across the song&apos;s graph.</source>
        <translation>La parte que repite la práctica. También puedes arrastrar sobre la gráfica de la canción.</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Where you lose points on this chart, and on what.</source>
        <translation>Dónde pierdes puntos en esta partitura, y en qué.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Loops a part of the chart, with no failing.</source>
        <translation>Repite una parte de la partitura, sin poder perder.</translation>
    </message>
    <message>
        <source>Sync Check</source>
        <translation>Comprobar sincronía</translation>
    </message>
    <message>
        <source>Measures the music against the steps.</source>
        <translation>Compara la música con los pasos.</translation>
    </message>
    <message>
        <source>Check the Pack&apos;s Sync</source>
        <translation>Comprobar el paquete</translation>
    </message>
    <message>
        <source>The same for every song in its pack.</source>
        <translation>Lo mismo para todas las canciones de su paquete.</translation>
    </message>
    <message>
        <source>Watch the Best Game of This Chart</source>
        <translation>Ver la mejor partida de esta partitura</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Opens this chart in the editor.</source>
        <translation>Abre esta partitura en el editor.</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Arcade gives 100 a hit, and 20 misses end it. Precision grades your timing, with a life bar.</source>
        <translation>Arcade da 100 por acierto y acaba con 20 fallos. Precisión valora tu ritmo, con barra de vida.</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>of the lanes</comment>
        <translation>Giro</translation>
    </message>
    <message>
        <source>Sends each lane&apos;s arrows to another.</source>
        <translation>Lleva las flechas de cada carril a otro.</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Segundo jugador</translation>
    </message>
    <message>
        <source>Plays the single nearest this difficulty, on the second pad or the arrow keys.</source>
        <translation>Juega el individual más cercano a esta dificultad, con la segunda alfombra o las flechas del teclado.</translation>
    </message>
    <message>
        <source>Music rate</source>
        <translation>Vel. de música</translation>
    </message>
    <message>
        <source>At the same pitch. Each rate has scores of its own.</source>
        <translation>Con el mismo tono. Cada velocidad tiene sus propias puntuaciones.</translation>
    </message>
    <message>
        <source>No fail</source>
        <translation>Sin derrota</translation>
    </message>
    <message>
        <source>The game cannot be lost, and has scores of its own.</source>
        <translation>La partida no se puede perder, y tiene sus propias puntuaciones.</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>The game plays itself.</source>
        <translation>El juego se juega solo.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>A double is played on two pads, or on both players&apos; keys.</source>
        <translation>Un doble se juega con dos alfombras, o con las teclas de los dos jugadores.</translation>
    </message>
    <message>
        <source>Meter from</source>
        <translation>Nivel desde</translation>
    </message>
    <message>
        <source>Meter up to</source>
        <translation>Nivel hasta</translation>
    </message>
    <message>
        <source>Tempo from</source>
        <translation>Tempo desde</translation>
    </message>
    <message>
        <source>Tempo up to</source>
        <translation>Tempo hasta</translation>
    </message>
    <message>
        <source>Length from</source>
        <translation>Duración desde</translation>
    </message>
    <message>
        <source>Length up to</source>
        <translation>Duración hasta</translation>
    </message>
    <message>
        <source>List Every Song</source>
        <translation>Mostrar todas las canciones</translation>
    </message>
    <message>
        <source>Random Song</source>
        <translation>Canción al azar</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Calibrar…</translation>
    </message>
    <message>
        <source>Measures both offsets as you tap along.</source>
        <translation>Mide los dos desfases mientras sigues el ritmo.</translation>
    </message>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n canción</numerusform>
            <numerusform>%n canciones</numerusform>
        </translation>
    </message>
    <message>
        <source>↑↓ choose   ←→ change   Esc or Select goes back</source>
        <translation>↑↓ elegir   ←→ cambiar   Esc o Select vuelve</translation>
    </message>
    <message>
        <source>Practice from</source>
        <translation>Practicar desde</translation>
    </message>
    <message>
        <source>Practice until</source>
        <translation>Practicar hasta</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ReleaseDialog</name>
    <message>
        <source>Release for StepMania</source>
        <translation>Publicar para StepMania</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Canciones</translation>
    </message>
    <message>
        <source>Name of the pack</source>
        <translation>Nombre del paquete</translation>
    </message>
    <message>
        <source>This song</source>
        <translation>Esta canción</translation>
    </message>
    <message>
        <source>All of the project&apos;s songs</source>
        <translation>Todas las canciones del proyecto</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Lista de comprobación</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Publicar…</translation>
    </message>
    <message>
        <source>Banner of the pack</source>
        <translation>Banner del paquete</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ResultsSheet</name>
    <message>
        <source>Save Picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>No se ha guardado la imagen.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Guardada en %1</translation>
    </message>
    <message>
        <source>Set Offset to %1</source>
        <translation>Fijar desfase en %1</translation>
    </message>
    <message>
        <source>Offset Is Now %1</source>
        <translation>Nuevo desfase: %1</translation>
    </message>
    <message>
        <source>EX %1</source>
        <translation>EX %1</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongCard</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>No song matches</source>
        <translation>Ninguna canción coincide</translation>
    </message>
    <message>
        <source>Last %1 · Best %2</source>
        <translation>Última %1 · Récord %2</translation>
    </message>
    <message>
        <source>The chosen song</source>
        <translation>La canción elegida</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Sync Check</source>
        <translation>Comprobar sincronía</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>Check the Pack&apos;s Sync</source>
        <translation>Comprobar el paquete</translation>
    </message>
    <message>
        <source>Sort and filter</source>
        <translation>Ordenar y filtrar</translation>
    </message>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n canción</numerusform>
            <numerusform>%n canciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Random song</source>
        <translation>Canción al azar</translation>
    </message>
    <message>
        <source>Goes to any of those that are listed.</source>
        <translation>Va a cualquiera de las de la lista.</translation>
    </message>
    <message>
        <source>Pick One</source>
        <translation>Elegir una</translation>
    </message>
    <message>
        <source>Cleared: %1</source>
        <translation>Superadas: %1</translation>
    </message>
    <message>
        <source>With doubles: %1</source>
        <translation>Con dobles: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The music is missing</source>
        <translation>Falta la música</translation>
    </message>
    <message>
        <source>The banner is damaged, or too large to show.</source>
        <translation>El banner está dañado o es demasiado grande.</translation>
    </message>
    <message>
        <source>Its sync is corrected by %1.</source>
        <translation>Su sincronía está corregida en %1.</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Saltos</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>Manos</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Largas</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Redobles</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation>Última %1</translation>
    </message>
    <message>
        <source>Steps by %1</source>
        <translation>Pasos de %1</translation>
    </message>
    <message>
        <source>Stream %1 of %2 measures</source>
        <translation>Ráfaga en %1 de %2 compases</translation>
    </message>
    <message>
        <source>No stream</source>
        <translation>Sin ráfagas</translation>
    </message>
    <message>
        <source>Charts at each meter</source>
        <translation>Partituras de cada nivel</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>superadas</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongDocument</name>
    <message>
        <source>Delete Chart</source>
        <translation>Eliminar partitura</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongListModel</name>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>The original game, without end</source>
        <translation>El juego original, sin fin</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>Favoritas</translation>
    </message>
    <message>
        <source>Recently played</source>
        <translation>Jugadas hace poco</translation>
    </message>
    <message>
        <source>Sort and filter</source>
        <translation>Ordenar y filtrar</translation>
    </message>
    <message>
        <source>Random song</source>
        <translation>Canción al azar</translation>
    </message>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n canción</numerusform>
            <numerusform>%n canciones</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongPanel</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artista</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>Género</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>Preview from</source>
        <translation>Muestra desde</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Preview for</source>
        <translation>Muestra durante</translation>
    </message>
    <message>
        <source>Preview Length</source>
        <translation>Duración de la muestra</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Choose the Music</source>
        <translation>Elegir la música</translation>
    </message>
    <message>
        <source>This music cannot be used.</source>
        <translation>No se puede usar esta música.</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>Cambiar la música</translation>
    </message>
    <message>
        <source>Shown tempo</source>
        <translation>Tempo mostrado</translation>
    </message>
    <message>
        <source>What song lists show in place of the real tempo: 150, a range such as 90:180, or * to hide it. Leave it empty for the real one.</source>
        <translation>Lo que las listas de canciones muestran en lugar del tempo real: 150, un intervalo como 90:180, o * para ocultarlo. Déjalo vacío para el real.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Jacket</source>
        <translation>Carátula</translation>
    </message>
    <message>
        <source>CD title</source>
        <translation>Logo (CD title)</translation>
    </message>
    <message>
        <source>In Latin letters</source>
        <translation>En letras latinas</translation>
    </message>
    <message>
        <source>Latin title</source>
        <translation>Título latino</translation>
    </message>
    <message>
        <source>Latin artist</source>
        <translation>Artista latino</translation>
    </message>
    <message>
        <source>Latin subtitle</source>
        <translation>Subtítulo latino</translation>
    </message>
    <message>
        <source>For some StepMania themes</source>
        <translation>Para algunos temas de StepMania</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>CD image</source>
        <translation>Imagen del CD</translation>
    </message>
    <message>
        <source>Disc image</source>
        <translation>Imagen del disco</translation>
    </message>
    <message>
        <source>Lyrics</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Lyrics (*.lrc)</source>
        <translation>Letras (*.lrc)</translation>
    </message>
    <message>
        <source>Preview video</source>
        <translation>Vídeo de muestra</translation>
    </message>
    <message>
        <source>Films (%1)</source>
        <translation>Vídeos (%1)</translation>
    </message>
    <message>
        <source>Play the Preview</source>
        <translation>Reproducir la muestra</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongScreen</name>
    <message>
        <source>Tap-Tap Revolution</source>
        <translation>Tap-Tap Revolution</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>Song Folders</source>
        <translation>Carpetas</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Escribe para buscar</translation>
    </message>
    <message>
        <source>Add a Folder of Songs…</source>
        <translation>Añadir carpeta de canciones…</translation>
    </message>
    <message>
        <source>Add a Folder of Songs</source>
        <translation>Añadir carpeta de canciones</translation>
    </message>
    <message>
        <source>Look for New Songs</source>
        <translation>Buscar canciones nuevas</translation>
    </message>
    <message>
        <source>Stop Listing %1</source>
        <translation>Dejar de mostrar %1</translation>
    </message>
    <message>
        <source>Stop Listing %1 (not found)</source>
        <translation>Dejar de mostrar %1 (no se encuentra)</translation>
    </message>
    <message>
        <source>Watch the Best Game of This Chart</source>
        <translation>Ver la mejor partida de esta partitura</translation>
    </message>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n canción</numerusform>
            <numerusform>%n canciones</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, looking for more…</source>
        <translation>%1, buscando más…</translation>
    </message>
    <message>
        <source>That cannot be done.</source>
        <translation>No se puede hacer.</translation>
    </message>
    <message>
        <source>Next Song</source>
        <translation>Siguiente canción</translation>
    </message>
    <message>
        <source>←→ chart   Backspace closes the pack   F3 options   F4 favourite</source>
        <translation>←→ partitura   Retroceso cierra el paquete   F3 opciones   F4 favorita</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SubPage</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SyncPage</name>
    <message>
        <source>Sync Check</source>
        <translation>Comprobar sincronía</translation>
    </message>
    <message>
        <source>Correct This Song</source>
        <translation>Corregir esta canción</translation>
    </message>
    <message>
        <source>Remove Its Correction</source>
        <translation>Quitar su corrección</translation>
    </message>
    <message>
        <source>Correct All That Are Off</source>
        <translation>Corregir todas las desfasadas</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>Canciones</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Corregida</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>Se desvía</translation>
    </message>
    <message>
        <source>In sync</source>
        <translation>Sincronizada</translation>
    </message>
    <message>
        <source>The correction was not kept.</source>
        <translation>No se ha guardado la corrección.</translation>
    </message>
    <message>
        <source>The music against the file&apos;s steps, along the song</source>
        <translation>La música frente a los pasos del archivo, a lo largo de la canción</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Escuchando…</translation>
    </message>
    <message>
        <source>The arrows are %1 early</source>
        <translation>Las flechas van %1 adelantadas</translation>
    </message>
    <message>
        <source>The arrows are %1 late</source>
        <translation>Las flechas van %1 retrasadas</translation>
    </message>
    <message>
        <source>The music lies %1 from the file&apos;s steps.</source>
        <translation>La música está a %1 de los pasos del archivo.</translation>
    </message>
    <message>
        <source>No one shift puts the steps clearly on the music&apos;s sounds, so none is offered.</source>
        <translation>Ningún desplazamiento sitúa claramente los pasos sobre los sonidos, así que no se propone ninguno.</translation>
    </message>
    <message>
        <source>Its pack&apos;s 9 ms are allowed for.</source>
        <translation>Se tienen en cuenta los 9 ms de su paquete.</translation>
    </message>
    <message>
        <source>The error changes along the song, which one correction cannot mend.</source>
        <translation>El error cambia a lo largo de la canción, y una sola corrección no lo arregla.</translation>
    </message>
    <message>
        <source>A correction is kept in your profile. No file changes, and your scores stay.</source>
        <translation>La corrección se guarda en tu perfil. No cambia ningún archivo y conservas tus puntuaciones.</translation>
    </message>
    <message>
        <source>Remove All Corrections</source>
        <translation>Quitar todas las correcciones</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%1 de %2 comprobadas</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::TempoOffers</name>
    <message>
        <source>Use This Tempo</source>
        <translation>Usar este tempo</translation>
    </message>
    <message>
        <source>Tempos found</source>
        <translation>Tempos detectados</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Map of %1 tempos</source>
        <translation>Mapa de %1 tempos</translation>
    </message>
    <message>
        <source>%L1 BPM, off-beat</source>
        <translation>%L1 BPM, a contratiempo</translation>
    </message>
    <message>
        <source>%L1 BPM</source>
        <translation>%L1 BPM</translation>
    </message>
    <message>
        <source>The chart has these beats already.</source>
        <translation>La partitura ya tiene estos pulsos.</translation>
    </message>
    <message>
        <source>The dashed lines are its beats, and Space plays them with the music.</source>
        <translation>Las líneas discontinuas son sus pulsos, y Espacio los toca con la música.</translation>
    </message>
    <message>
        <source>Using it drafts the charts again.</source>
        <translation>Al usarlo se rehacen los borradores.</translation>
    </message>
    <message>
        <source>Using it removes the stops, warps and tempo changes that are there (%1).</source>
        <translation>Al usarlo se quitan las paradas, saltos y cambios de tempo que hay (%1).</translation>
    </message>
    <message>
        <source>Where it may have slipped, it has a label that says &quot;%1&quot;.</source>
        <translation>Donde puede haberse desviado tiene una etiqueta que dice «%1».</translation>
    </message>
    <message>
        <source>%1 · %2% sure</source>
        <translation>%1 · %2% seguro</translation>
    </message>
    <message>
        <source>No beat was heard in this music. Type a tempo, or tap it with B.</source>
        <translation>No se oyó ningún pulso en esta música. Escribe un tempo o márcalo con B.</translation>
    </message>
    <message>
        <source>No draft was written.</source>
        <translation>No se escribió ningún borrador.</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::TimingEditor</name>
    <message>
        <source>The song&apos;s %1 chart has this timing too, and its notes cannot be moved here.</source>
        <translation>La partitura %1 de la canción también usa esta sincronía, y aquí no se pueden mover sus notas.</translation>
    </message>
    <message>
        <source>Use the Tempo Found</source>
        <translation>Usar el tempo detectado</translation>
    </message>
    <message>
        <source>Give the Chart Its Own Timing</source>
        <translation>Dar a la partitura su propia sincronía</translation>
    </message>
    <message>
        <source>Use the Song&apos;s Timing</source>
        <translation>Usar la sincronía de la canción</translation>
    </message>
    <message>
        <source>Insert Beats</source>
        <translation>Insertar pulsos</translation>
    </message>
    <message>
        <source>Delete Beats</source>
        <translation>Borrar pulsos</translation>
    </message>
    <message>
        <source>The note of %1 at %2 cannot keep its time. It would lie before the first beat, in a stop or on top of another.</source>
        <translation>La nota de %1 en %2 no puede conservar su tiempo. Quedaría antes del primer pulso, en una parada o sobre otra.</translation>
    </message>
    <message>
        <source>No tempo fits that many beats into the selection.</source>
        <translation>Ningún tempo encaja tantos pulsos en la selección.</translation>
    </message>
    <message>
        <source>Even Out the Tempo</source>
        <translation>Igualar el tempo</translation>
    </message>
    <message>
        <source>A measure starts here already. Put the cursor on the beat that should start one.</source>
        <translation>Aquí ya empieza un compás. Pon el cursor en el pulso que deba empezar uno.</translation>
    </message>
    <message>
        <source>Start a Measure Here</source>
        <translation>Empezar un compás aquí</translation>
    </message>
    <message>
        <source>First select from the row where the arrows should stop to the one where they go on.</source>
        <translation>Selecciona primero desde la fila en la que deben pararse las flechas hasta aquella en la que siguen.</translation>
    </message>
    <message>
        <source>The note of %1 at %2 would start or end in the stop.</source>
        <translation>La nota de %1 en %2 empezaría o terminaría dentro de la parada.</translation>
    </message>
    <message>
        <source>Stop for the Selection</source>
        <translation>Parar durante la selección</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::TimingPanel</name>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>Find the Tempo</source>
        <translation>Detectar el tempo</translation>
    </message>
    <message>
        <source>No tempo was found.</source>
        <translation>No se detectó ningún tempo.</translation>
    </message>
    <message>
        <source>Notes keep</source>
        <translation>Notas fijas a</translation>
    </message>
    <message>
        <source>Their beats</source>
        <translation>Su pulso</translation>
    </message>
    <message>
        <source>Their times</source>
        <translation>Su instante</translation>
    </message>
    <message>
        <source>First beat at</source>
        <translation>Primer pulso en</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>First Beat</source>
        <translation>Primer pulso</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source> BPM</source>
        <translation> BPM</translation>
    </message>
    <message>
        <source>At the cursor</source>
        <translation>En el cursor</translation>
    </message>
    <message>
        <source>Tempo changes here</source>
        <translation>El tempo cambia aquí</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source> beats</source>
        <translation> pulsos</translation>
    </message>
    <message>
        <source>Fakes for</source>
        <translation>Falsas durante</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Reached in</source>
        <translation>Se alcanza en</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Medido en</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Pulsos</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Keep tapping…</source>
        <translation>Sigue marcando…</translation>
    </message>
    <message>
        <source>%L1 BPM. Stop tapping to use it.</source>
        <translation>%L1 BPM. Deja de marcar para usarlo.</translation>
    </message>
    <message>
        <source>Tap the Tempo</source>
        <translation>Marcar el tempo</translation>
    </message>
    <message>
        <source>This chart has its own timing</source>
        <translation>Esta partitura tiene sincronía propia</translation>
    </message>
    <message>
        <source>Its first beat moves alone</source>
        <translation>Su primer pulso se mueve solo</translation>
    </message>
    <message>
        <source>Otherwise a change of the first beat moves every chart of this music.</source>
        <translation>Si no, un cambio del primer pulso mueve todas las partituras de esta música.</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::EditState</name>
    <message>
        <source>Add a layer</source>
        <translation>Añadir una capa</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>La capa &quot;%1&quot; está bloqueada.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>La capa &quot;%1&quot; está oculta.</translation>
    </message>
    <message>
        <source>Painting stays within the selection. Ctrl+Shift+A selects nothing.</source>
        <translation>Solo se pinta dentro de la selección. Ctrl+Mayús+A deselecciona.</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::LayerPanel</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>Renombrar una capa</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>Mostrar u ocultar una capa</translation>
    </message>
    <message>
        <source>Lock or unlock a layer</source>
        <translation>Bloquear o desbloquear una capa</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::MapDocument</name>
    <message>
        <source>Opening the map…</source>
        <translation>Abriendo el mapa…</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::MapEditor</name>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>That file cannot be used.</source>
        <translation>No se puede usar ese archivo.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>Girar a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Ran&amp;dom Tiles</source>
        <translation>&amp;Baldosas al azar</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>&amp;Reflejar izquierda y derecha</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>Reflejar &amp;arriba y abajo</translation>
    </message>
    <message>
        <source>&amp;Snap Objects to the Grid</source>
        <translation>Ajustar objetos a la &amp;cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Resize the Map…</source>
        <translation>&amp;Redimensionar el mapa…</translation>
    </message>
    <message>
        <source>&amp;Crop to the Selection</source>
        <translation>Re&amp;cortar a la selección</translation>
    </message>
    <message>
        <source>Select the cells to keep first.</source>
        <translation>Selecciona primero las casillas que quieres conservar.</translation>
    </message>
    <message>
        <source>Crop the map</source>
        <translation>Recortar el mapa</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles…</source>
        <translation>Buscar y reempla&amp;zar baldosas…</translation>
    </message>
    <message>
        <source>Mark What Is &amp;Solid…</source>
        <translation>Marcar lo &amp;sólido…</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Capa</translation>
    </message>
    <message>
        <source>Show the &amp;Grid</source>
        <translation>Mostrar la &amp;cuadrícula</translation>
    </message>
    <message>
        <source>Show &amp;Parallax</source>
        <translation>Mostrar el &amp;paralaje</translation>
    </message>
    <message>
        <source>&amp;Animate Tiles</source>
        <translation>Animar las &amp;baldosas</translation>
    </message>
    <message>
        <source>&amp;Rearrange the Panels</source>
        <translation>&amp;Reorganizar los paneles</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>&amp;Tamaño real</translation>
    </message>
    <message>
        <source>&amp;Fit the Map in View</source>
        <translation>Ajustar el mapa a la &amp;vista</translation>
    </message>
    <message>
        <source>As its tiles say</source>
        <translation>La de sus baldosas</translation>
    </message>
    <message>
        <source>Cell Si&amp;ze…</source>
        <translation>Tama&amp;ño de celda…</translation>
    </message>
    <message>
        <source>Show Players&apos; R&amp;uns</source>
        <translation>Mostrar las partidas de j&amp;ugadores</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::MapTilesets</name>
    <message>
        <source>is not a tileset</source>
        <translation>no es un tileset</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Cosas</translation>
    </message>
    <message>
        <source>Edges and corners follow by themselves</source>
        <translation>Los bordes y esquinas se adaptan solos</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>Tileset</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1 (falta)</translation>
    </message>
    <message>
        <source>No tiles yet: see the Map menu.</source>
        <translation>Aún no hay baldosas: mira el menú Mapa.</translation>
    </message>
    <message>
        <source>Add or edit a tileset</source>
        <translation>Añadir o editar un tileset</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::PropertiesPanel</name>
    <message>
        <source>Object</source>
        <translation>Objeto</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Baldosa</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::RenumberOffer</name>
    <message>
        <source>Renumbering removes the tiles of the columns that are gone.</source>
        <translation>Al renumerar se quitan las baldosas de las columnas que ya no están.</translation>
    </message>
    <message>
        <source>Renumber the tiles to match the image?</source>
        <translation>¿Renumerar las baldosas según la imagen?</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renumerar</translation>
    </message>
    <message>
        <source>The tiles cannot be renumbered.</source>
        <translation>No se pueden renumerar las baldosas.</translation>
    </message>
    <message>
        <source>Renumber tiles</source>
        <translation>Renumerar baldosas</translation>
    </message>
    <message>
        <source>This map will get its own copy of &quot;%1&quot;, so that other maps stay as they are.</source>
        <translation>Este mapa tendrá su propia copia de «%1», para que los demás mapas no cambien.</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::SwatchGrid</name>
    <message>
        <source>Tile %1</source>
        <translation>Baldosa %1</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::TileChooser</name>
    <message>
        <source>Tileset</source>
        <translation>Tileset</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::TilesetEditor</name>
    <message>
        <source>Tiles</source>
        <translation>Baldosas</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propiedades</translation>
    </message>
    <message>
        <source>is a tileset; test a map that uses it</source>
        <translation>es un tileset; prueba un mapa que lo use</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>Baldosas: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ale&amp;jar</translation>
    </message>
</context>
</TS>
