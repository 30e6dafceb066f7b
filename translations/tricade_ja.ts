<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Content</name>
    <message>
        <source>A boar&apos;s mask turns the sword. Jump its charge, and strike while it is dazed.</source>
        <translation>イノシシの仮面は剣をはじく。突進を跳び越え、目を回した隙に斬れ。</translation>
    </message>
    <message>
        <source>A captured mob turns into a tile of its own colour. Fire one into each alcove, and leave it no liberty.</source>
        <translation>捕獲したモブは同じ色のタイルになります。くぼみに1体ずつ撃ち込み、呼吸点をふさぎましょう。</translation>
    </message>
    <message>
        <source>A fall costs a heart, and takes you back to the last lantern.</source>
        <translation>落ちればハートを1つ失い、最後のランタンへ逆戻り。</translation>
    </message>
    <message>
        <source>A hive sends gnats for as long as it hangs there.</source>
        <translation>巣がぶら下がっている限り、羽虫は湧き続ける。</translation>
    </message>
    <message>
        <source>A key opens one door.</source>
        <translation>鍵ひとつで、扉ひとつ。</translation>
    </message>
    <message>
        <source>A mob that sees nothing to chase drifts upward, or else to the left. Turn Foresee on, and let the way clear itself.</source>
        <translation>追う相手が見えないモブは上へ、だめなら左へ漂います。「予測」をオンにして、道が開くのを待ちましょう。</translation>
    </message>
    <message>
        <source>A shot that lands on its own colour joins that mob. One large mob is easier to be rid of than two small ones.</source>
        <translation>同じ色のモブに当たった弾は合体します。小さな2体より、大きな1体のほうが楽に片づきます。</translation>
    </message>
    <message>
        <source>A sword cuts a bolt out of the air, too.</source>
        <translation>飛んでくる矢も、剣で斬り落とせる。</translation>
    </message>
    <message>
        <source>A tall stack keeps you coloured for longer, but you walk one step less for each unit that you hold.</source>
        <translation>高いスタックを取れば色は長持ちしますが、1個持つごとに歩数が1減ります。</translation>
    </message>
    <message>
        <source>A wall! The view waits while you climb.</source>
        <translation>壁だ！ 登る間、画面は待ってくれる。</translation>
    </message>
    <message>
        <source>Against the Clock</source>
        <translation>時間との勝負</translation>
    </message>
    <message>
        <source>An older rule set, from the timeline: a stop on a blank lays down all that you hold. Carry the colours to their places.</source>
        <translation>年表にある昔のルールです。無地で止まると手持ちをすべて置きます。色を正しい場所へ運びましょう。</translation>
    </message>
    <message>
        <source>Bait</source>
        <translation>おとり</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>コウモリ</translation>
    </message>
    <message>
        <source>Bats swoop at your head. Crouch, or meet one with the sword.</source>
        <translation>コウモリは頭を狙ってくる。しゃがむか、剣で迎え撃て。</translation>
    </message>
    <message>
        <source>Beat his guard, and the gate will lift.</source>
        <translation>王の番兵を倒せば、門は上がる。</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>カブトムシ</translation>
    </message>
    <message>
        <source>Blend In</source>
        <translation>色にまぎれて</translation>
    </message>
    <message>
        <source>Boar</source>
        <translation>イノシシ</translation>
    </message>
    <message>
        <source>Boar Hills</source>
        <translation>イノシシの丘</translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation>地下墓地</translation>
    </message>
    <message>
        <source>Chain Reaction</source>
        <translation>連鎖反応</translation>
    </message>
    <message>
        <source>Change of Coat</source>
        <translation>衣替え</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Cracked stone holds for half a second.</source>
        <translation>ひび割れた石は、0.5秒しかもたない。</translation>
    </message>
    <message>
        <source>Crossfire</source>
        <translation>十字砲火</translation>
    </message>
    <message>
        <source>Down the Ladders</source>
        <translation>はしごの底へ</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Every pick-up fires the other colour and every blank fires your own. Make each shot count, for what misses must be cleared too.</source>
        <translation>拾えば反対の色を、無地で止まれば自分の色を撃ちます。外れ弾も片づける必要があるので、一発一発を大切に。</translation>
    </message>
    <message>
        <source>Every shot becomes a mob, and a mob can block you. Turn the aim to put it where it does no harm, or where it does some good.</source>
        <translation>弾はモブになり、モブは道をふさぎます。狙いを変えて、邪魔にならない場所や役に立つ場所へ撃ちましょう。</translation>
    </message>
    <message>
        <source>Everything at once, and a long way down. After this there is only The Descent.</source>
        <translation>すべての仕掛けが待つ、長い下り道です。この先に残るのは「奈落下り」だけ。</translation>
    </message>
    <message>
        <source>Feed a Friend</source>
        <translation>仲間を育てて</translation>
    </message>
    <message>
        <source>First Steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Fly</source>
        <translation>ハエ</translation>
    </message>
    <message>
        <source>Follow the Leader</source>
        <translation>あとに続け</translation>
    </message>
    <message>
        <source>Gnat</source>
        <translation>羽虫</translation>
    </message>
    <message>
        <source>Good morning.</source>
        <translation>おはよう。</translation>
    </message>
    <message>
        <source>Gray walks two steps and stops on any colour. Holding one unit, you walk four. Use the colours to go faster.</source>
        <translation>灰色は2歩しか歩けず、色の上で止まります。1個持てば4歩。色を使って速く進みましょう。</translation>
    </message>
    <message>
        <source>Hive</source>
        <translation>虫の巣</translation>
    </message>
    <message>
        <source>Hold more than a friend&apos;s size and it follows you. You can pass a friend but never stand on it, so lead this one off the flag.</source>
        <translation>仲間のサイズより多く持つと、仲間がついてきます。仲間は通り抜けられても上には止まれません。旗から連れ出しましょう。</translation>
    </message>
    <message>
        <source>Holding one unit you walk four steps, and holding four only one. Leave the tall stacks, and top up one at a time.</source>
        <translation>1個持てば4歩、4個持てばたったの1歩です。高いスタックは避け、1個ずつ補充しましょう。</translation>
    </message>
    <message>
        <source>Iron Gallop</source>
        <translation>鋼のギャロップ</translation>
    </message>
    <message>
        <source>Jump, then Shift to dash. It carries you twice as far.</source>
        <translation>ジャンプして、Shiftでダッシュ。2倍遠くへ跳べる。</translation>
    </message>
    <message>
        <source>Lantern Swing</source>
        <translation>ランタン・スウィング</translation>
    </message>
    <message>
        <source>Leaf Fall</source>
        <translation>落ち葉の舞</translation>
    </message>
    <message>
        <source>Ledges let you through from below.</source>
        <translation>足場は下からすり抜けられる。</translation>
    </message>
    <message>
        <source>Little knight. I have kept the sun a hundred years.</source>
        <translation>小さき騎士よ。余は百年、太陽をこの手に収めてきた。</translation>
    </message>
    <message>
        <source>Mobs go for any larger mob of the other colour, if it is nearer than you are. Give the guards something else to look at.</source>
        <translation>反対の色の大きなモブがあなたより近くにいると、モブはそちらを狙います。見張りの目をそらしましょう。</translation>
    </message>
    <message>
        <source>Mobs of the colour you hold let you walk straight through them. The other colour is as good as a wall.</source>
        <translation>持っている色のモブは通り抜けられます。反対の色は壁も同然です。</translation>
    </message>
    <message>
        <source>Mobs that touch share their liberties, and fall together. Bunch them up before you take the last one.</source>
        <translation>接するモブは呼吸点を共有し、まとめて捕獲されます。ひとかたまりにしてから、最後の点をふさぎましょう。</translation>
    </message>
    <message>
        <source>Mosaic</source>
        <translation>モザイク</translation>
    </message>
    <message>
        <source>Moss and Moonlight</source>
        <translation>苔と月明かり</translation>
    </message>
    <message>
        <source>No Air</source>
        <translation>息の根</translation>
    </message>
    <message>
        <source>No blade can touch him, unless he stumbles.</source>
        <translation>よろめかぬ限り、王に刃は届かない。</translation>
    </message>
    <message>
        <source>No room to jump? A dash does not fall.</source>
        <translation>跳ぶ隙間がない？ ダッシュ中は落ちない。</translation>
    </message>
    <message>
        <source>No sword can harm a wisp. Watch its round, and slip through.</source>
        <translation>鬼火に剣は効かない。動きを見切って、すり抜けろ。</translation>
    </message>
    <message>
        <source>Old Ways</source>
        <translation>昔の流儀</translation>
    </message>
    <message>
        <source>One red, one green and one blank. Only a capture makes a tile, so think about which colour each shot will be.</source>
        <translation>赤、緑、無地がひとつずつ。タイルは捕獲でしか作れません。どの色の弾が出るか、よく考えましょう。</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translation>正反対</translation>
    </message>
    <message>
        <source>Out of Sight</source>
        <translation>見えないところで</translation>
    </message>
    <message>
        <source>Over the ruins, for the first time in a hundred years, the sun clears the hills.</source>
        <translation>廃墟の彼方、百年ぶりの太陽が丘の上に昇る。</translation>
    </message>
    <message>
        <source>Picking up a stack fires a mob of the other colour, as large as the stack. Equal and opposite mobs cancel.</source>
        <translation>スタックを拾うと、同じ大きさで反対の色のモブを撃ちます。同じサイズで色が反対のモブは相殺します。</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>人食い草</translation>
    </message>
    <message>
        <source>Plants stay put. Strike from just out of reach.</source>
        <translation>人食い草は動かない。間合いの外から斬れ。</translation>
    </message>
    <message>
        <source>Red cannot step on green. Spend your last unit to turn gray, and pick the moment well: gray is everyone&apos;s prey.</source>
        <translation>赤は緑を踏めません。最後の1個を使えば灰色に戻れますが、頃合いが肝心です。灰色はみんなの獲物です。</translation>
    </message>
    <message>
        <source>Runaway Clock</source>
        <translation>暴走時計</translation>
    </message>
    <message>
        <source>Sentries fire at head height. Crouch, then get behind the shield.</source>
        <translation>衛兵は頭の高さに撃ってくる。しゃがんで、盾の裏へ回れ。</translation>
    </message>
    <message>
        <source>Sentry</source>
        <translation>衛兵</translation>
    </message>
    <message>
        <source>Set in Stone</source>
        <translation>石に刻む</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>亡霊</translation>
    </message>
    <message>
        <source>Shades drift through walls, but they are slower than you.</source>
        <translation>亡霊は壁をすり抜ける。だが、足はこちらが速い。</translation>
    </message>
    <message>
        <source>Sheepdog</source>
        <translation>牧羊犬</translation>
    </message>
    <message>
        <source>Space swings the sword.</source>
        <translation>スペースで剣を振る。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>クモ</translation>
    </message>
    <message>
        <source>Spider Boughs</source>
        <translation>クモの梢</translation>
    </message>
    <message>
        <source>Spiders sink and climb. Pass beneath as one rises.</source>
        <translation>クモは上下する。昇った隙に下をくぐれ。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>全力疾走</translation>
    </message>
    <message>
        <source>Sticky Ground</source>
        <translation>ねばつく地面</translation>
    </message>
    <message>
        <source>Take Aim</source>
        <translation>狙いを定めて</translation>
    </message>
    <message>
        <source>The Crumbling Dark</source>
        <translation>崩れゆく闇</translation>
    </message>
    <message>
        <source>The Deep</source>
        <translation>深淵</translation>
    </message>
    <message>
        <source>The Drift</source>
        <translation>漂流</translation>
    </message>
    <message>
        <source>The Gauntlet</source>
        <translation>試練の道</translation>
    </message>
    <message>
        <source>The Hollow King</source>
        <translation>うつろの王</translation>
    </message>
    <message>
        <source>The Long Bridge</source>
        <translation>果てなき橋</translation>
    </message>
    <message>
        <source>The Moat</source>
        <translation>お堀</translation>
    </message>
    <message>
        <source>The Sentries&apos; Wall</source>
        <translation>衛兵の城壁</translation>
    </message>
    <message>
        <source>The Three Keys</source>
        <translation>三つの鍵</translation>
    </message>
    <message>
        <source>The Wisp Ferry</source>
        <translation>鬼火の渡し</translation>
    </message>
    <message>
        <source>The antlered crown falls, and rolls away among the stones.</source>
        <translation>枝角の王冠が落ち、石の間を転がっていく。</translation>
    </message>
    <message>
        <source>The bridge is falling, so she runs by herself. Right hurries, Left holds back, Down stops.</source>
        <translation>橋が崩れる！ 騎士はひとりでに走る。右で加速、左で減速、下で停止。</translation>
    </message>
    <message>
        <source>The keep has a red ring and a green heart. You will need both colours, and somewhere safe to change.</source>
        <translation>砦の外周は赤、中心は緑。両方の色と、安全に色を替えられる場所が必要です。</translation>
    </message>
    <message>
        <source>The key lies below.</source>
        <translation>鍵は下に眠る。</translation>
    </message>
    <message>
        <source>The last key is high up, behind you.</source>
        <translation>最後の鍵は、背後の高みに。</translation>
    </message>
    <message>
        <source>The orange caps are springs.</source>
        <translation>オレンジのカサはバネになる。</translation>
    </message>
    <message>
        <source>The pen must end up red, and only a captured mob leaves a tile. Herd a red one in, and shut the gate behind it.</source>
        <translation>囲いの中を赤にしましょう。タイルを残すのは捕獲したモブだけです。赤を追い込んで、出口をふさぎます。</translation>
    </message>
    <message>
        <source>The red ones throw spores at where you stand. Keep moving.</source>
        <translation>赤いやつは今いる場所へ胞子を投げる。足を止めるな。</translation>
    </message>
    <message>
        <source>The sun has not risen over this wood in a hundred years.</source>
        <translation>この森には、もう百年も日が昇っていない。</translation>
    </message>
    <message>
        <source>The target shows how the marked cells must end up. Here they must all be blank, and every pick-up leaves a blank behind.</source>
        <translation>「目標」は、印のマスの完成形です。ここではすべて無地にします。色を拾った跡は無地になります。</translation>
    </message>
    <message>
        <source>The way on is up, and up is back the way you came.</source>
        <translation>進む道は上。上への道は、来た方にある。</translation>
    </message>
    <message>
        <source>Then that is where I am going.</source>
        <translation>ならば、そこへ行くまで。</translation>
    </message>
    <message>
        <source>There is one turn to spare. Pass through your friends, and shoot only what is in the way.</source>
        <translation>余裕は1ターンだけ。仲間は通り抜け、邪魔な相手だけを撃ちましょう。</translation>
    </message>
    <message>
        <source>They say the Hollow King keeps it, in the ruins beyond the caves.</source>
        <translation>洞窟の先の廃墟で、うつろの王が太陽を隠しているという。</translation>
    </message>
    <message>
        <source>This gate has no lock. Something up on the ledges lifts it.</source>
        <translation>この門に鍵穴はない。上の足場に、開ける仕掛けがある。</translation>
    </message>
    <message>
        <source>Toad</source>
        <translation>ガマ</translation>
    </message>
    <message>
        <source>Toad Marsh</source>
        <translation>ガマの沼</translation>
    </message>
    <message>
        <source>Toads leap high. Run beneath, or strike as one lands.</source>
        <translation>ガマは高く跳ぶ。下を駆け抜けるか、着地を狙え。</translation>
    </message>
    <message>
        <source>Toadstool</source>
        <translation>毒キノコ</translation>
    </message>
    <message>
        <source>Toadstool Springs</source>
        <translation>はずむキノコの森</translation>
    </message>
    <message>
        <source>Travel Light</source>
        <translation>身軽な旅</translation>
    </message>
    <message>
        <source>Two for One</source>
        <translation>一石二鳥</translation>
    </message>
    <message>
        <source>Up and Down climb a ladder.</source>
        <translation>上下ではしごを昇り降り。</translation>
    </message>
    <message>
        <source>Up jumps. Hold it to jump higher.</source>
        <translation>上でジャンプ。長押しでより高く。</translation>
    </message>
    <message>
        <source>Up with Left or Right leaps off a ladder.</source>
        <translation>上と左右の同時押しで、はしごから跳ぶ。</translation>
    </message>
    <message>
        <source>Wait for the stone, and ride it.</source>
        <translation>石が来るのを待って、乗れ。</translation>
    </message>
    <message>
        <source>Weeding</source>
        <translation>草むしり</translation>
    </message>
    <message>
        <source>While you are gray, a walk ends on the first colour, and you have to take it. The straight way to the flag is not the quick one.</source>
        <translation>灰色の間は最初の色で足が止まり、必ずその色を拾います。旗へは、急がば回れです。</translation>
    </message>
    <message>
        <source>Wisp</source>
        <translation>鬼火</translation>
    </message>
    <message>
        <source>Crystal caves</source>
        <translation>水晶の洞窟</translation>
    </message>
    <message>
        <source>Dawn ruins</source>
        <translation>暁の廃墟</translation>
    </message>
    <message>
        <source>Night wood</source>
        <translation>夜の森</translation>
    </message>
    <message>
        <source>A boar&apos;s mask turns the sword. Its back does not.</source>
        <translation>イノシシの仮面は剣をはじく。背中ははじかない。</translation>
    </message>
    <message>
        <source>A down-thrust breaks what is under you.</source>
        <translation>下突きで足元のものを壊せる。</translation>
    </message>
    <message>
        <source>A gate that shuts opens again when the fight is won.</source>
        <translation>閉じた門は、戦いに勝つとまた開く。</translation>
    </message>
    <message>
        <source>A green float waits for you. Duck, or swing.</source>
        <translation>緑の足場は乗るまで待ってくれる。しゃがむか、斬れ。</translation>
    </message>
    <message>
        <source>A lever lets the water in, and opens the sluice.</source>
        <translation>レバーで水が入り、水門が開く。</translation>
    </message>
    <message>
        <source>A minute to six. That is when he took it.</source>
        <translation>六時一分前。あの子が太陽を取った時刻よ。</translation>
    </message>
    <message>
        <source>A red float drops when you stand on it.</source>
        <translation>赤い足場は乗ると落ちる。</translation>
    </message>
    <message>
        <source>An owl, down a well. I hope that you are grateful.</source>
        <translation>フクロウが井戸の底よ。感謝してほしいものだわ。</translation>
    </message>
    <message>
        <source>An updraught bears you.</source>
        <translation>上昇気流は体を支えてくれる。</translation>
    </message>
    <message>
        <source>And in between?</source>
        <translation>その間は？</translation>
    </message>
    <message>
        <source>And pink. I did not expect to miss the pink.</source>
        <translation>それに桃色。あの桃色が恋しくなるとはね。</translation>
    </message>
    <message>
        <source>And you mean to fetch the sun, with that little sword? Hoo.</source>
        <translation>その小さな剣で太陽を取り戻すつもり？ホー。</translation>
    </message>
    <message>
        <source>Belts carry you, and all that walks on them.</source>
        <translation>ベルトは、上を歩くものをすべて運ぶ。</translation>
    </message>
    <message>
        <source>Burning mine</source>
        <translation>燃える坑道</translation>
    </message>
    <message>
        <source>Clockwork</source>
        <translation>時計仕掛け</translation>
    </message>
    <message>
        <source>Crouch, and the wind cannot move you.</source>
        <translation>しゃがめば風に流されない。</translation>
    </message>
    <message>
        <source>Deep well</source>
        <translation>深い井戸</translation>
    </message>
    <message>
        <source>Did you guide her, too?</source>
        <translation>その人もあなたが案内したの？</translation>
    </message>
    <message>
        <source>Does he ever crow?</source>
        <translation>この鶏、鳴くことはあるの？</translation>
    </message>
    <message>
        <source>Each gate wants the key of its colour.</source>
        <translation>門は同じ色の鍵で開く。</translation>
    </message>
    <message>
        <source>Every evening. And every morning it comes back.</source>
        <translation>毎晩ね。そして毎朝、戻ってくる。</translation>
    </message>
    <message>
        <source>Everything here is waiting for it to be warm again.</source>
        <translation>ここでは何もかも、また暖かくなるのを待っている。</translation>
    </message>
    <message>
        <source>Far off, a clock strikes six, and a cock crows.</source>
        <translation>遠くで時計が六時を打ち、雄鶏が鳴く。</translation>
    </message>
    <message>
        <source>Flooded grotto</source>
        <translation>水没した洞窟</translation>
    </message>
    <message>
        <source>Frostfall</source>
        <translation>凍れる滝</translation>
    </message>
    <message>
        <source>Glacier</source>
        <translation>氷河</translation>
    </message>
    <message>
        <source>Go away. It is safe in here. If I let it out, it will set.</source>
        <translation>帰れ。ここなら安全なんだ。外に出したら沈んでしまう。</translation>
    </message>
    <message>
        <source>Good morning, both of you.</source>
        <translation>二人とも、おはよう。</translation>
    </message>
    <message>
        <source>Harvest moon</source>
        <translation>収穫の月</translation>
    </message>
    <message>
        <source>He drew breath for it a hundred years ago. He is still holding it.</source>
        <translation>百年前に息を吸ったきり、まだ止めているのよ。</translation>
    </message>
    <message>
        <source>He hid it in his chest to keep it safe, and it burned him hollow.</source>
        <translation>守ろうとして胸に隠し、焼かれてうつろになったの。</translation>
    </message>
    <message>
        <source>He was six, and he cried at every sunset. He thought that each was the last.</source>
        <translation>あの子は六歳で、日が沈むたびに泣いた。これが最後だと思ってね。</translation>
    </message>
    <message>
        <source>Hold down to dive.</source>
        <translation>下を押し続けると潜る。</translation>
    </message>
    <message>
        <source>Hold jump to go higher.</source>
        <translation>ジャンプを押し続けると高く跳ぶ。</translation>
    </message>
    <message>
        <source>Hold jump to swim, and to leap from the water.</source>
        <translation>ジャンプを押し続けると泳ぎ、水から跳び出せる。</translation>
    </message>
    <message>
        <source>Hold towards a wall to slide, and jump to kick off.</source>
        <translation>壁に向かって押すと滑り降り、ジャンプで蹴り出す。</translation>
    </message>
    <message>
        <source>I have guided eleven. I usually advise them to go home.</source>
        <translation>十一人案内したわ。たいていは帰るように勧めるの。</translation>
    </message>
    <message>
        <source>I like to see how things end.</source>
        <translation>物事の結末を見るのが好きなの。</translation>
    </message>
    <message>
        <source>I wanted longer nights. So I told him how a sun is caught.</source>
        <translation>私は夜が長くなってほしかった。だから太陽の捕まえ方を教えたの。</translation>
    </message>
    <message>
        <source>In between there is me. I am up all night anyway, and I know a great many stories.</source>
        <translation>その間は私がいるわ。どうせ一晩中起きているし、お話ならたくさん知っているもの。</translation>
    </message>
    <message>
        <source>It digs coal for a fire that warms nobody.</source>
        <translation>誰も暖めない火のために、石炭を掘っているのね。</translation>
    </message>
    <message>
        <source>It is going to go down again, isn&apos;t it?</source>
        <translation>また沈んじゃうんでしょう？</translation>
    </message>
    <message>
        <source>It was only meant to be for one night.</source>
        <translation>一晩だけのはずだったのよ。</translation>
    </message>
    <message>
        <source>Jump over a puffball, hold down and attack.</source>
        <translation>わたげの上に跳び、下を押しながら攻撃。</translation>
    </message>
    <message>
        <source>Jump, and dash in the air to go further.</source>
        <translation>跳んでから空中でダッシュすると遠くへ行ける。</translation>
    </message>
    <message>
        <source>Let it charge into the wall, and strike it from behind.</source>
        <translation>壁に突っ込ませて、後ろから斬れ。</translation>
    </message>
    <message>
        <source>Look up before you bounce.</source>
        <translation>跳ねる前に上を見よ。</translation>
    </message>
    <message>
        <source>Loud. All the other birds at once.</source>
        <translation>うるさいの。ほかの鳥がいっせいに鳴くから。</translation>
    </message>
    <message>
        <source>Mind the ice.</source>
        <translation>氷に気をつけて。</translation>
    </message>
    <message>
        <source>Moonlit hillside</source>
        <translation>月夜の丘</translation>
    </message>
    <message>
        <source>Not all brambles are in your way. Some are the way.</source>
        <translation>いばらは邪魔ばかりではない。道になるものもある。</translation>
    </message>
    <message>
        <source>Old stone gives way. Keep going.</source>
        <translation>古い石は崩れる。止まるな。</translation>
    </message>
    <message>
        <source>On ice, she is slow to start and slow to stop.</source>
        <translation>氷の上では、走り出すのも止まるのも遅い。</translation>
    </message>
    <message>
        <source>One swing of the sword clears brambles.</source>
        <translation>いばらは剣のひと振りで払える。</translation>
    </message>
    <message>
        <source>Orange caps throw you high. Steer as you fly.</source>
        <translation>橙色のキノコで高く跳べる。空中で向きを変えよう。</translation>
    </message>
    <message>
        <source>Orla</source>
        <translation>オーラ</translation>
    </message>
    <message>
        <source>Pink. Just as I remembered. Good night.</source>
        <translation>桃色。覚えていたとおりだわ。おやすみなさい。</translation>
    </message>
    <message>
        <source>Puffball</source>
        <translation>わたげ</translation>
    </message>
    <message>
        <source>Rainy marsh</source>
        <translation>雨の沼</translation>
    </message>
    <message>
        <source>Ride the floats over the millrace.</source>
        <translation>足場に乗って水路を渡ろう。</translation>
    </message>
    <message>
        <source>Save the second jump until you are under the spikes.</source>
        <translation>二段目のジャンプは、トゲをくぐるまで取っておけ。</translation>
    </message>
    <message>
        <source>Small king</source>
        <translation>小さな王</translation>
    </message>
    <message>
        <source>So that is where the fireflies went.</source>
        <translation>蛍たちはそこにいたのね。</translation>
    </message>
    <message>
        <source>Somebody took it. Somebody can give it back.</source>
        <translation>誰かが取ったのなら、返してもらえるはず。</translation>
    </message>
    <message>
        <source>Spikes, too, are something to bounce on.</source>
        <translation>トゲの上でも下突きで跳ねられる。</translation>
    </message>
    <message>
        <source>Starlit valley</source>
        <translation>星明かりの谷</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>嵐</translation>
    </message>
    <message>
        <source>Strike the light in his chest, when he tires.</source>
        <translation>疲れたところで、胸の光を斬りなさい。</translation>
    </message>
    <message>
        <source>Sunless citadel</source>
        <translation>日のない城</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>日の出</translation>
    </message>
    <message>
        <source>Take this feather. It is the first useful thing that I have given anyone.</source>
        <translation>この羽根をあげる。誰かに役立つものをあげるのは初めてよ。</translation>
    </message>
    <message>
        <source>Thank you, Orla.</source>
        <translation>ありがとう、オーラ。</translation>
    </message>
    <message>
        <source>That was the last of the oil. When the lantern goes out, so does the wood.</source>
        <translation>これが最後の油。灯が消えたら、森も終わる。</translation>
    </message>
    <message>
        <source>The Borer</source>
        <translation>穴掘り獣</translation>
    </message>
    <message>
        <source>The Broken Aqueduct</source>
        <translation>壊れた水道橋</translation>
    </message>
    <message>
        <source>The Dry Well</source>
        <translation>涸れ井戸</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>The Glutton</source>
        <translation>大食らい</translation>
    </message>
    <message>
        <source>The Glutton&apos;s Mill</source>
        <translation>大食らいの水車小屋</translation>
    </message>
    <message>
        <source>The Hungry Furnace</source>
        <translation>飢えた炉</translation>
    </message>
    <message>
        <source>The King</source>
        <translation>王</translation>
    </message>
    <message>
        <source>The Last Lantern</source>
        <translation>最後の灯</translation>
    </message>
    <message>
        <source>The Leviathan&apos;s Pool</source>
        <translation>巨鯨の淵</translation>
    </message>
    <message>
        <source>The Owl&apos;s Oak</source>
        <translation>フクロウの樫</translation>
    </message>
    <message>
        <source>The Stopped Clock</source>
        <translation>止まった時計</translation>
    </message>
    <message>
        <source>The Sunken Knight</source>
        <translation>沈んだ騎士</translation>
    </message>
    <message>
        <source>The Sunless Throne</source>
        <translation>日のない玉座</translation>
    </message>
    <message>
        <source>The blue key lies below.</source>
        <translation>青い鍵は下にある。</translation>
    </message>
    <message>
        <source>The button holds the gate for six seconds.</source>
        <translation>ボタンで門が六秒間開く。</translation>
    </message>
    <message>
        <source>The hollow armour cracks, and something very bright gets out.</source>
        <translation>うつろな鎧が割れ、まばゆいものが飛び出す。</translation>
    </message>
    <message>
        <source>The last knight who came this way. She left you her best trick.</source>
        <translation>前にここを通った騎士よ。とっておきの技を残してくれたわ。</translation>
    </message>
    <message>
        <source>The sun has not risen for a hundred years.</source>
        <translation>百年のあいだ、太陽は昇っていない。</translation>
    </message>
    <message>
        <source>The sword can hurt him only while he is winded.</source>
        <translation>剣が効くのは、息を切らしている間だけ。</translation>
    </message>
    <message>
        <source>The well is that way.</source>
        <translation>井戸はあっちよ。</translation>
    </message>
    <message>
        <source>Then come to my oak. I know the way. I know it rather well.</source>
        <translation>なら私の樫へおいで。道は知っているわ。それはよくね。</translation>
    </message>
    <message>
        <source>Then we owe the world one minute.</source>
        <translation>なら、世界に一分返さないとね。</translation>
    </message>
    <message>
        <source>Then you will help me get it out.</source>
        <translation>なら、取り出すのを手伝ってもらうわ。</translation>
    </message>
    <message>
        <source>There is no hold on a wall of ice.</source>
        <translation>氷の壁にはつかまれない。</translation>
    </message>
    <message>
        <source>There, past the marsh and under the hills: the Hollow King&apos;s citadel.</source>
        <translation>沼を越え、丘の下を抜けた先。あれがうつろの王の城よ。</translation>
    </message>
    <message>
        <source>These blocks keep time. They glow before they change.</source>
        <translation>このブロックは時を刻む。変わる前に光る。</translation>
    </message>
    <message>
        <source>Too fast to run against? The lever turns it round.</source>
        <translation>速くて進めない？レバーで逆になる。</translation>
    </message>
    <message>
        <source>Treetops</source>
        <translation>こずえ</translation>
    </message>
    <message>
        <source>Weathercock Wall</source>
        <translation>風見鶏の城壁</translation>
    </message>
    <message>
        <source>What does he want with the sun?</source>
        <translation>王は太陽をどうするつもりなの？</translation>
    </message>
    <message>
        <source>What fills can be drained.</source>
        <translation>満ちた水は抜くこともできる。</translation>
    </message>
    <message>
        <source>What was a sunrise like?</source>
        <translation>日の出って、どんなだった？</translation>
    </message>
    <message>
        <source>What was?</source>
        <translation>何が？</translation>
    </message>
    <message>
        <source>Where pale lights grow, look twice.</source>
        <translation>青白い光のそばは、よく調べよ。</translation>
    </message>
    <message>
        <source>Who can say? Not I. Mind the rain.</source>
        <translation>さあね。私は知らないわ。雨に気をつけて。</translation>
    </message>
    <message>
        <source>Why do you keep coming?</source>
        <translation>どうしてついてくるの？</translation>
    </message>
    <message>
        <source>Yes. It will.</source>
        <translation>ええ。沈むわ。</translation>
    </message>
    <message>
        <source>You beat him. Nobody beats him.</source>
        <translation>倒したのね。誰も倒せなかったのに。</translation>
    </message>
    <message>
        <source>You sound sorry.</source>
        <translation>残念そうね。</translation>
    </message>
    <message>
        <source>There is one way to make par, and it goes through a friend.</source>
        <translation>パーで解く方法はひとつ。仲間をすり抜けます。</translation>
    </message>
    <message>
        <source>There is one way to make par, and it takes a shot at an enemy.</source>
        <translation>パーで解く方法はひとつ。敵を撃つ必要があります。</translation>
    </message>
    <message>
        <source>There is one way to make par, and it takes a capture.</source>
        <translation>パーで解く方法はひとつ。捕獲が必要です。</translation>
    </message>
    <message>
        <source>There is one way to make par, and it needs a gate.</source>
        <translation>パーで解く方法はひとつ。ゲートが必要です。</translation>
    </message>
    <message>
        <source>There is one way to make par, and it needs the portals.</source>
        <translation>パーで解く方法はひとつ。ポータルが必要です。</translation>
    </message>
    <message>
        <source>There is one way to make par, and it takes a push.</source>
        <translation>パーで解く方法はひとつ。ブロックを押す必要があります。</translation>
    </message>
    <message>
        <source>A Good Shove</source>
        <translation>ひと押し</translation>
    </message>
    <message>
        <source>A block on a plate holds the door for good. Mind the order of your pushes: nothing can be pulled.</source>
        <translation>プレートに乗せたブロックはドアを開けたままにします。引くことはできないので、押す順番に注意。</translation>
    </message>
    <message>
        <source>A block takes air as a wall does. Push it once, and the corner becomes a trap.</source>
        <translation>ブロックは壁と同じように呼吸を奪います。一度押せば、角が罠になります。</translation>
    </message>
    <message>
        <source>A door is open while something stands on its plate. Start a walk from the plate, with enough steps to get through.</source>
        <translation>プレートに何かが乗っているあいだ、ドアは開きます。届く歩数を持って、プレートから歩き出しましょう。</translation>
    </message>
    <message>
        <source>A gate gives no air to the wrong colour, but it is a fine place to put the right one.</source>
        <translation>ゲートは違う色には呼吸を与えませんが、合う色を置くには絶好の場所です。</translation>
    </message>
    <message>
        <source>A gate lets in only its own colour. The nearest tile is the wrong one.</source>
        <translation>ゲートは同じ色しか通しません。いちばん近いタイルは違う色です。</translation>
    </message>
    <message>
        <source>A large shot at a small enemy leaves the difference behind. You can wear that down one unit at a time.</source>
        <translation>大きな弾を小さな敵に当てると、差の分が残ります。それは1つずつ削れます。</translation>
    </message>
    <message>
        <source>A mob of size 1 sees four cells and walks two. Use that to draw one into a dead end and capture it. In its colour, you can pass the rest.</source>
        <translation>サイズ1のモブは4マス見えて2マス歩きます。1体を袋小路へ誘って捕らえましょう。その色なら残りをすり抜けられます。</translation>
    </message>
    <message>
        <source>A mob that sees nothing to chase drifts up, or else left. Step out of its sight, and watch the lines.</source>
        <translation>追うものが見えないモブは上へ、だめなら左へ漂います。視界から出て、線をよく見ましょう。</translation>
    </message>
    <message>
        <source>A mob with no free cell beside it is captured, and turns into a tile. While you are gray, your own cell is not free.</source>
        <translation>隣に空きのないモブは捕らえられ、タイルになります。灰色のあいだは、あなたのマスも空きではありません。</translation>
    </message>
    <message>
        <source>A shot that lands on its own colour joins that mob. Feed it until it is as large as the tile.</source>
        <translation>同じ色のモブに当てると合体します。タイルと同じ大きさになるまで育てましょう。</translation>
    </message>
    <message>
        <source>A tall tile gives you all that it is worth. With two units, one clears the way and the other carries you home.</source>
        <translation>高いタイルは価値の分をまるごとくれます。2つあれば、1つで道をあけ、もう1つでゴールへ。</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>呼吸</translation>
    </message>
    <message>
        <source>Among Friends</source>
        <translation>仲間のあいだを</translation>
    </message>
    <message>
        <source>An arrow can be crossed only the way that it points. That holds for mobs too, so it can keep one off you.</source>
        <translation>矢印は向きどおりにしか通れません。モブも同じなので、近づかせない盾になります。</translation>
    </message>
    <message>
        <source>Behind You</source>
        <translation>うしろへ撃て</translation>
    </message>
    <message>
        <source>Borrow a Colour</source>
        <translation>色を借りる</translation>
    </message>
    <message>
        <source>Both Keys</source>
        <translation>ふたつの鍵</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>れんが積み</translation>
    </message>
    <message>
        <source>Catch a mob at one portal, and your own shot at the other. Each gives you one more long stride.</source>
        <translation>一方のポータルでモブを、もう一方で自分の弾を捕らえましょう。そのたびに大股の一歩が手に入ります。</translation>
    </message>
    <message>
        <source>Catch one large mob in the passage. In its colour you can use the gate, and close the last gap from there.</source>
        <translation>通路で大きなモブを1体捕らえましょう。その色ならゲートを使え、最後のすき間をふさげます。</translation>
    </message>
    <message>
        <source>Clearing the Way</source>
        <translation>道をあける</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Come and Get Me</source>
        <translation>こっちへおいで</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>隅に追いこむ</translation>
    </message>
    <message>
        <source>Dead Weight</source>
        <translation>重し</translation>
    </message>
    <message>
        <source>Decoy</source>
        <translation>おとり</translation>
    </message>
    <message>
        <source>Do not go out to meet them. Let the first come to you in the corridor, and the rest will crowd each other to death.</source>
        <translation>迎えに出てはいけません。最初の1体を通路で待てば、残りは押し合って窒息します。</translation>
    </message>
    <message>
        <source>Draw the guards down to the plate, and they will hold the door while you use their passage.</source>
        <translation>見張りをプレートまでおびき寄せれば、通路を使うあいだドアを開けていてくれます。</translation>
    </message>
    <message>
        <source>Each mob that you capture on the way down is the colour for the next stretch.</source>
        <translation>下りながら捕らえたモブが、次の区間の色になります。</translation>
    </message>
    <message>
        <source>Each tile alone leaves you gray before the gate. Take them in the right order, and catch one more in between.</source>
        <translation>どちらのタイルも、それだけではゲートの前で灰色に戻ります。正しい順に取り、あいだにもう1体捕らえましょう。</translation>
    </message>
    <message>
        <source>Equal and Opposite</source>
        <translation>同じ大きさ、逆の色</translation>
    </message>
    <message>
        <source>Every mob hunts gray. Spend your colour where the guard can see you, and it will leave its post.</source>
        <translation>灰色はどのモブにも狙われます。見張りに見える場所で色を使い切れば、持ち場を離れます。</translation>
    </message>
    <message>
        <source>Exchange Office</source>
        <translation>両替所</translation>
    </message>
    <message>
        <source>Extras</source>
        <translation>おまけ</translation>
    </message>
    <message>
        <source>Fatten It Up</source>
        <translation>太らせてから</translation>
    </message>
    <message>
        <source>Fetch the colour first. The push comes last, and shuts the trap as it goes.</source>
        <translation>先に色を取りに行きましょう。押すのは最後、それが罠を閉じます。</translation>
    </message>
    <message>
        <source>From the Other Side</source>
        <translation>反対側から</translation>
    </message>
    <message>
        <source>Gleaning</source>
        <translation>落ち穂拾い</translation>
    </message>
    <message>
        <source>Gray walks two steps a turn. Stop on the coloured tile, and with its colour you walk four.</source>
        <translation>灰色のときは1ターンに2歩。色のタイルに止まれば、その色で4歩進めます。</translation>
    </message>
    <message>
        <source>Hand to Mouth</source>
        <translation>その日暮らし</translation>
    </message>
    <message>
        <source>Heavy Lifting</source>
        <translation>力仕事</translation>
    </message>
    <message>
        <source>Hop between the portals until the crowd has left the tile. Then both marks can be filled at the wall.</source>
        <translation>群れがタイルを離れるまでポータルを行き来しましょう。そうすれば壁ぎわで両方の印を埋められます。</translation>
    </message>
    <message>
        <source>Into the Corner</source>
        <translation>角へどうぞ</translation>
    </message>
    <message>
        <source>Lead the big one out before you touch the tile. Then your small shots can be the walls of its trap.</source>
        <translation>タイルに触れる前に大きなモブをおびき出しましょう。小さな弾が罠の壁になります。</translation>
    </message>
    <message>
        <source>Lead them away from the tile, and take it. Then push the block along the wall, and gather them all behind you.</source>
        <translation>モブをタイルから引き離して取りましょう。それから壁ぞいにブロックを押し、全員を背後に集めます。</translation>
    </message>
    <message>
        <source>Leave the tile for last. First walk the flock round the bottom, until the odd one out is on its mark.</source>
        <translation>タイルは最後に。まず下のほうで群れを連れ回し、色違いの1体を印に乗せましょう。</translation>
    </message>
    <message>
        <source>Let Them Out</source>
        <translation>出してやれ</translation>
    </message>
    <message>
        <source>Lost Interest</source>
        <translation>興味をなくして</translation>
    </message>
    <message>
        <source>Mind the Door</source>
        <translation>ドアにご注意</translation>
    </message>
    <message>
        <source>Mobs cannot walk through their enemies. Let one side hold up the other while you slip by.</source>
        <translation>モブは敵をすり抜けられません。一方がもう一方をせき止めるあいだに通り抜けましょう。</translation>
    </message>
    <message>
        <source>Mobs go for where you are, as the crow flies. Vanish through the portal, and come back behind them.</source>
        <translation>モブはあなたのいる方へまっすぐ向かいます。ポータルで消えて、背後に戻りましょう。</translation>
    </message>
    <message>
        <source>Mobs of one colour that touch share their air, and fall together. Leave a trail of small ones.</source>
        <translation>触れ合う同じ色のモブは呼吸を共有し、一緒に捕まります。小さなモブを残しながら進みましょう。</translation>
    </message>
    <message>
        <source>Move the block so that the mobs can move. One of them will end up on the plate, if you feed it there.</source>
        <translation>ブロックを動かして、モブが動けるようにしましょう。うまく育てれば、1体がプレートに乗ります。</translation>
    </message>
    <message>
        <source>Moving Wall</source>
        <translation>動く壁</translation>
    </message>
    <message>
        <source>Next Door</source>
        <translation>すぐ隣</translation>
    </message>
    <message>
        <source>Night Shift</source>
        <translation>夜勤</translation>
    </message>
    <message>
        <source>No Tile in Sight</source>
        <translation>タイルがない</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>戻れない道</translation>
    </message>
    <message>
        <source>Nothing here is yours until you catch it. The corner by the start is the place to wait.</source>
        <translation>捕らえるまで、使えるものは何もありません。待つならスタート近くの隅です。</translation>
    </message>
    <message>
        <source>Now You See Me</source>
        <translation>消えて現れて</translation>
    </message>
    <message>
        <source>One Heap</source>
        <translation>ひと山に</translation>
    </message>
    <message>
        <source>One block is in your way, and the other makes room. The colour for the mark comes from your own first shot.</source>
        <translation>ブロックのひとつは邪魔物、もうひとつは場所を空けてくれます。印の色は、最初の弾から手に入ります。</translation>
    </message>
    <message>
        <source>One cell can be a trap twice. Change colour there until you hold enough to start from the plate.</source>
        <translation>同じマスが二度罠になります。そこで色を替え、プレートから走れるだけ持ちましょう。</translation>
    </message>
    <message>
        <source>One mob to feed, one to walk through and one to shoot. You have just enough for all three.</source>
        <translation>育てるモブ、すり抜けるモブ、撃つモブがひとつずつ。ちょうど足りるだけ持てます。</translation>
    </message>
    <message>
        <source>One narrow passage can be a trap three times over, for either colour.</source>
        <translation>細い通路ひとつが、どちらの色にも、三度まで罠になります。</translation>
    </message>
    <message>
        <source>One unit will not get you through the guards. Capture your last shot, and you have it back where you need it.</source>
        <translation>1つでは見張りを抜けられません。最後の弾を捕らえれば、必要な場所で取り戻せます。</translation>
    </message>
    <message>
        <source>Only a capture makes a tile. Fire a mob of the right colour into the marked cell, and be the one who shuts it in.</source>
        <translation>タイルを作れるのは捕獲だけ。印のマスへ正しい色のモブを撃ち、自分でふたをしましょう。</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>通り道</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>辛抱</translation>
    </message>
    <message>
        <source>Push the block the whole length of the shaft, and leave a mob behind you to stand on the plate.</source>
        <translation>ブロックを縦穴の端まで押し、プレートに乗るモブをうしろに残しましょう。</translation>
    </message>
    <message>
        <source>Put all that you can into one mob and smother it. The dead end will see to what is left.</source>
        <translation>できるだけ1体にまとめて窒息させましょう。残りは袋小路が片づけてくれます。</translation>
    </message>
    <message>
        <source>Rearguard</source>
        <translation>しんがり</translation>
    </message>
    <message>
        <source>Recycling</source>
        <translation>リサイクル</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>リレー</translation>
    </message>
    <message>
        <source>Revolving Door</source>
        <translation>回転ドア</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>回り道</translation>
    </message>
    <message>
        <source>Running Low</source>
        <translation>残りわずか</translation>
    </message>
    <message>
        <source>Second Wind</source>
        <translation>ひと息ついて</translation>
    </message>
    <message>
        <source>Seed Corn</source>
        <translation>種もみ</translation>
    </message>
    <message>
        <source>Shared Fate</source>
        <translation>一蓮托生</translation>
    </message>
    <message>
        <source>Shell Game</source>
        <translation>目くらまし</translation>
    </message>
    <message>
        <source>Shepherd</source>
        <translation>羊飼い</translation>
    </message>
    <message>
        <source>Shut Out</source>
        <translation>閉め出し</translation>
    </message>
    <message>
        <source>Size is no defence against capture. Pour the shots that you do not want into the big one, and smother it once.</source>
        <translation>捕獲に大きさは関係ありません。いらない弾は大きなモブに注ぎ、まとめて窒息させましょう。</translation>
    </message>
    <message>
        <source>Something from Nothing</source>
        <translation>無から有を</translation>
    </message>
    <message>
        <source>Special Delivery</source>
        <translation>特別便</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>飛び石</translation>
    </message>
    <message>
        <source>Taking a colour fires its opposite, and opposite mobs of one size cancel. Bring the mob beside the tile first.</source>
        <translation>色を取ると逆の色が撃ち出され、同じ大きさの逆の色は打ち消し合います。まずモブをタイルの隣へ誘いましょう。</translation>
    </message>
    <message>
        <source>The Alcove</source>
        <translation>小部屋</translation>
    </message>
    <message>
        <source>The Chimney</source>
        <translation>煙突</translation>
    </message>
    <message>
        <source>The Doorman</source>
        <translation>ドアマン</translation>
    </message>
    <message>
        <source>The Gatehouse</source>
        <translation>門番小屋</translation>
    </message>
    <message>
        <source>The Long Game</source>
        <translation>長期戦</translation>
    </message>
    <message>
        <source>The Long Way Round</source>
        <translation>遠回り</translation>
    </message>
    <message>
        <source>The Password</source>
        <translation>合い言葉</translation>
    </message>
    <message>
        <source>The Piston</source>
        <translation>ピストン</translation>
    </message>
    <message>
        <source>The Remainder</source>
        <translation>引き算の残り</translation>
    </message>
    <message>
        <source>The Siege</source>
        <translation>籠城</translation>
    </message>
    <message>
        <source>The Sweeper</source>
        <translation>掃除屋</translation>
    </message>
    <message>
        <source>The Workshop</source>
        <translation>工房</translation>
    </message>
    <message>
        <source>The arrow closes the short way to the corner, for you and for them. Go round, and bring a shot with you.</source>
        <translation>矢印が角への近道を、あなたにもモブにも閉ざしています。弾を持って回りこみましょう。</translation>
    </message>
    <message>
        <source>The block is between you and the portal&apos;s corner. Move it, and catch what follows you for the journey.</source>
        <translation>ブロックがポータルの角への邪魔になっています。動かして、追ってくるモブを旅の糧にしましょう。</translation>
    </message>
    <message>
        <source>The block will never reach the plate. Push it anyway, to get at the tile, and leave the plate to a mob.</source>
        <translation>ブロックはプレートには届きません。それでも押してタイルを取り、プレートはモブに任せましょう。</translation>
    </message>
    <message>
        <source>The door needs a mob on the far plate, and you have one unit. In the corner, shots can be captured and taken again until you have enough.</source>
        <translation>ドアには遠くのプレートに乗るモブが必要ですが、手持ちは1つだけ。隅では、足りるまで弾を捕らえて取り直せます。</translation>
    </message>
    <message>
        <source>The gate wants one light unit of its colour, and nothing in the way. Make it in the top row before you leave.</source>
        <translation>ゲートに必要なのは、その色を軽く1つと、邪魔のない道。出発前に上の列で作りましょう。</translation>
    </message>
    <message>
        <source>The guards can come through the arrow, but not go back. Let them commit, and then go the long way.</source>
        <translation>見張りは矢印を越えられても戻れません。動かせてから、遠回りしましょう。</translation>
    </message>
    <message>
        <source>The marked cells must end up blank, so take both tiles. The one behind your friend is easiest while you match it.</source>
        <translation>印のマスを空にするため、タイルを両方取ります。仲間の奥のタイルは、同じ色のうちが取りやすいでしょう。</translation>
    </message>
    <message>
        <source>The only tile is the wrong colour for the gate. But taking it fires the right one.</source>
        <translation>ただひとつのタイルはゲートと違う色。でも、取れば合う色が撃ち出されます。</translation>
    </message>
    <message>
        <source>The plate is a long way from the door. Leave a mob of your own making to mind it.</source>
        <translation>プレートはドアから遠く離れています。自分で生んだモブに番をさせましょう。</translation>
    </message>
    <message>
        <source>The way out is full of one colour, and the tiles are all the other. Capture a guard, and wear it.</source>
        <translation>出口は一方の色でいっぱい、タイルはすべて逆の色。見張りを捕らえて、その色をまといましょう。</translation>
    </message>
    <message>
        <source>There is no colour to take until you make one. Catch one mob, and use it to catch the other on the mark.</source>
        <translation>作らないかぎり取れる色はありません。1体を捕らえ、それを使ってもう1体を印の上で捕らえましょう。</translation>
    </message>
    <message>
        <source>There is one tile, and it is in the wrong place. Spend it in the dead end, and it comes back as more tiles.</source>
        <translation>タイルはひとつ、場所は違います。袋小路で使えば、タイルになって戻ってきます。</translation>
    </message>
    <message>
        <source>This mob is too large to shoot down. But mobs with no free cell beside them are captured, and your own cell is not free unless you hold their colour.</source>
        <translation>このモブは大きすぎて撃ち倒せません。でも隣に空きのないモブは捕らえられます。同じ色を持っていないかぎり、あなたのマスも空きではありません。</translation>
    </message>
    <message>
        <source>Too Big to Shoot</source>
        <translation>撃つには大きすぎる</translation>
    </message>
    <message>
        <source>Turncoat</source>
        <translation>寝返り</translation>
    </message>
    <message>
        <source>Two Blocks</source>
        <translation>ふたつのブロック</translation>
    </message>
    <message>
        <source>Two portals that look alike are one step apart. Walk onto one, and the other is beside you.</source>
        <translation>同じ見た目のポータルは1歩でつながっています。片方に乗れば、もう片方はすぐ隣です。</translation>
    </message>
    <message>
        <source>Two to Spend</source>
        <translation>使えるのはふたつ</translation>
    </message>
    <message>
        <source>Walk straight into a block to push it one cell. Then draw the guard out of the way that you have opened.</source>
        <translation>ブロックへまっすぐ歩くと1マス押せます。開いた道から見張りをおびき出しましょう。</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重し</translation>
    </message>
    <message>
        <source>You cannot be on the plate and at the door. A mob can stand on it for you, and idle mobs drift up and left.</source>
        <translation>プレートとドアに同時にはいられません。モブに乗ってもらいましょう。暇なモブは左上へ漂います。</translation>
    </message>
    <message>
        <source>You must still hold the gate&apos;s colour when you get there. Top up on the way, from a shot of your own.</source>
        <translation>ゲートに着くときも、その色を持っていなければなりません。途中で自分の弾から補給しましょう。</translation>
    </message>
    <message>
        <source>You need the other colour, and to reach the mark with a shot to spare. Change it down here, and take the portal home.</source>
        <translation>正しい色と、印の前で撃てる1発が必要です。下で用意して、ポータルで戻りましょう。</translation>
    </message>
    <message>
        <source>You never hold more than one unit, and must still have it at the gate. Keep capturing what you spend.</source>
        <translation>持てるのはいつも1つだけ、それをゲートまで残さねばなりません。使った分を捕らえ続けましょう。</translation>
    </message>
    <message>
        <source>You walk straight through mobs of the colour that you hold. Holding less, you walk further.</source>
        <translation>持っている色のモブはすり抜けられます。持つ量が少ないほど遠くまで歩けます。</translation>
    </message>
    <message>
        <source>Your own shot can be captured too. Then it is a tile, and you can take it again.</source>
        <translation>自分の弾も捕らえられます。タイルになれば、もう一度取れます。</translation>
    </message>
    <message>
        <source>A shot that hits nothing becomes a mob, and can block you. Draw the guard out first. Then take the tile, and turn the aim away from your path.</source>
        <translation>何にも当たらない弾はモブになり、道をふさぎます。まず見張りをおびき出し、タイルを取ったら進む道と違う向きに撃ちましょう。</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>New Tileset from an I&amp;mage…</source>
        <translation>画像からタイルセットを作成(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Add a Tileset File…</source>
        <translation>タイルセットファイルを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Locate a Missing File…</source>
        <translation>不明なファイルの場所を指定(&amp;L)…</translation>
    </message>
    <message>
        <source>Remo&amp;ve This Tileset</source>
        <translation>このタイルセットを削除(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Export as PNG…</source>
        <translation>PNGで書き出し(&amp;E)…</translation>
    </message>
    <message>
        <source>New Tileset from an Image</source>
        <translation>画像からタイルセットを作成</translation>
    </message>
    <message>
        <source>Add a Tileset</source>
        <translation>タイルセットの追加</translation>
    </message>
    <message>
        <source>Tiled tilesets (*.tsx *.tsj *.json)</source>
        <translation>Tiledタイルセット (*.tsx *.tsj *.json)</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>タイルセットの追加</translation>
    </message>
    <message>
        <source>Every tileset, image and template of this map is there.</source>
        <translation>このマップのタイルセット、画像、テンプレートはすべてそろっています。</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Files of its kind (*.%1);;All files (*)</source>
        <translation>同じ種類のファイル (*.%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Locate a file</source>
        <translation>ファイルの場所の指定</translation>
    </message>
    <message>
        <source>Remove the tileset &quot;%1&quot; from this map?</source>
        <translation>タイルセット「%1」をこのマップから削除しますか？</translation>
    </message>
    <message>
        <source>Every tile and object that uses it goes too.</source>
        <translation>使用しているタイルとオブジェクトもすべて削除されます。</translation>
    </message>
    <message>
        <source>Remove a tileset</source>
        <translation>タイルセットの削除</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>PNGで書き出し</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>Exporting the picture…</source>
        <translation>画像を書き出し中…</translation>
    </message>
    <message>
        <source>Exported %1 × %2 pixels to %3</source>
        <translation>%1 × %2ピクセルで %3 に書き出しました</translation>
    </message>
    <message>
        <source>is used by this map, and is not overwritten</source>
        <translation>このマップが使用しているので上書きしません</translation>
    </message>
    <message>
        <source>Edit This &amp;Tileset</source>
        <translation>このタイルセットを編集(&amp;T)</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>「%1」を追加</translation>
    </message>
    <message>
        <source>That file cannot be used.</source>
        <translation>そのファイルは使用できません。</translation>
    </message>
    <message>
        <source>This tileset is part of the map. Its tiles are edited on the Tile page.</source>
        <translation>このタイルセットはマップの一部です。タイルは「タイル」ページで編集します。</translation>
    </message>
    <message>
        <source>Save the map first, which copies this tileset into your project.</source>
        <translation>先にマップを保存してください。このタイルセットがプロジェクトにコピーされます。</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1をプレイ</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Create for %1</source>
        <translation>%1用に作成</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Three games to play, and to make your own</source>
        <translation>遊べて作れる、3つのゲーム</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Editors (%1 open)</source>
        <translation>エディター（%1件）</translation>
    </message>
    <message>
        <source>Turn Sound On</source>
        <translation>サウンドをオン</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
</context>
<context>
    <name>LayerCommands</name>
    <message>
        <source>&amp;New Layer</source>
        <translation>新しいレイヤー(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tile Layer</source>
        <translation>タイルレイヤー(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Object Layer</source>
        <translation>オブジェクトレイヤー(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Image Layer…</source>
        <translation>画像レイヤー(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Group Layer</source>
        <translation>グループレイヤー(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Raise the Layer</source>
        <translation>レイヤーを上へ(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lower the Layer</source>
        <translation>レイヤーを下へ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Duplicate the Layer</source>
        <translation>レイヤーを複製(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Group the Layer</source>
        <translation>グループ化(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Ungroup the Layer</source>
        <translation>グループ解除(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;move the Layer</source>
        <translation>レイヤーを削除(&amp;M)</translation>
    </message>
    <message>
        <source>Show or &amp;Hide the Layer</source>
        <translation>表示・非表示(&amp;H)</translation>
    </message>
    <message>
        <source>Loc&amp;k or Unlock the Layer</source>
        <translation>ロック・ロック解除(&amp;K)</translation>
    </message>
    <message>
        <source>Go to the Layer &amp;Above</source>
        <translation>上のレイヤーを選択(&amp;A)</translation>
    </message>
    <message>
        <source>Go to the Layer &amp;Below</source>
        <translation>下のレイヤーを選択(&amp;B)</translation>
    </message>
    <message>
        <source>Choose the Layer&apos;s Image</source>
        <translation>レイヤー画像の選択</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>レイヤーの追加</translation>
    </message>
    <message>
        <source>Change the image</source>
        <translation>画像の変更</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>Games and projects</source>
        <translation>ゲームとプロジェクト</translation>
    </message>
    <message>
        <source>Your files</source>
        <translation>あなたのファイル</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>ベストスコア</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>続きから: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新規プロジェクト…</translation>
    </message>
    <message>
        <source>Make a game of your own with New Project, or drop a friend&apos;s .tcgame file here to play it.</source>
        <translation>「新規プロジェクト」で自分のゲームを作れます。友だちの .tcgame ファイルをここにドロップすると遊べます。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
</context>
<context>
    <name>ListPanel</name>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
</context>
<context>
    <name>PrefabCommands</name>
    <message>
        <source>Save the Selection as a &amp;Prefab…</source>
        <translation>選択範囲をプレハブとして保存(&amp;P)…</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Edit a Prefab</source>
        <translation>プレハブを編集</translation>
    </message>
    <message>
        <source>Delete a Prefab</source>
        <translation>プレハブを削除</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>Select some tiles (R) or objects (S) first.</source>
        <translation>先にタイル（R）かオブジェクト（S）を選択してください。</translation>
    </message>
    <message>
        <source>A prefab can have at most 128 × 128 cells.</source>
        <translation>プレハブは最大128×128マスです。</translation>
    </message>
    <message>
        <source>Save as a Prefab</source>
        <translation>プレハブとして保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>プレハブ</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is now in the palette, under Prefabs.</source>
        <translation>「%1」をパレットのプレハブに追加しました。</translation>
    </message>
    <message>
        <source>Delete the prefab &quot;%1&quot;?</source>
        <translation>プレハブ「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>What you have placed with it stays.</source>
        <translation>すでに配置したものは残ります。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be deleted.</source>
        <translation>「%1」を削除できません。</translation>
    </message>
</context>
<context>
    <name>PropertyForm</name>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>Other properties</source>
        <translation>その他のプロパティ</translation>
    </message>
    <message>
        <source>Add a Property…</source>
        <translation>プロパティを追加…</translation>
    </message>
    <message>
        <source>Remove this property</source>
        <translation>このプロパティを削除</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1の削除</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>真偽値</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Object id</source>
        <translation>オブジェクトID</translation>
    </message>
    <message>
        <source>Add a Property</source>
        <translation>プロパティの追加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1の追加</translation>
    </message>
</context>
<context>
    <name>SelectionCommands</name>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>選択範囲を反転(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Duplicate Objects</source>
        <translation>オブジェクトを複製(&amp;D)</translation>
    </message>
    <message>
        <source>Bring Objects to the Fron&amp;t</source>
        <translation>オブジェクトを最前面へ(&amp;T)</translation>
    </message>
    <message>
        <source>Send Objects to the &amp;Back</source>
        <translation>オブジェクトを最背面へ(&amp;B)</translation>
    </message>
    <message>
        <source>Select some tiles (R) or objects (S) first.</source>
        <translation>先にタイル（R）かオブジェクト（S）を選択してください。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>The clipboard holds no tiles or objects.</source>
        <translation>クリップボードにタイルやオブジェクトがありません。</translation>
    </message>
    <message>
        <source>Delete objects</source>
        <translation>オブジェクトの削除</translation>
    </message>
    <message>
        <source>Delete tiles</source>
        <translation>タイルの削除</translation>
    </message>
    <message>
        <source>Flip objects</source>
        <translation>オブジェクトの反転</translation>
    </message>
    <message>
        <source>Rotate objects</source>
        <translation>オブジェクトの回転</translation>
    </message>
    <message>
        <source>Duplicate objects</source>
        <translation>オブジェクトの複製</translation>
    </message>
    <message>
        <source>Reorder objects</source>
        <translation>オブジェクトの並べ替え</translation>
    </message>
    <message>
        <source>R&amp;ows and Columns</source>
        <translation>行と列(&amp;O)</translation>
    </message>
    <message>
        <source>Insert &amp;Columns</source>
        <translation>列を挿入(&amp;C)</translation>
    </message>
    <message>
        <source>Insert &amp;Rows</source>
        <translation>行を挿入(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete Columns</source>
        <translation>列を削除(&amp;D)</translation>
    </message>
    <message>
        <source>D&amp;elete Rows</source>
        <translation>行を削除(&amp;E)</translation>
    </message>
    <message>
        <source>Select some cells (R) in those rows or columns first.</source>
        <translation>先にその行または列のマスを選択してください (R)。</translation>
    </message>
    <message>
        <source>The map cannot be made that large.</source>
        <translation>マップをそこまで大きくすることはできません。</translation>
    </message>
    <message>
        <source>Insert columns</source>
        <translation>列を挿入</translation>
    </message>
    <message>
        <source>Insert rows</source>
        <translation>行を挿入</translation>
    </message>
    <message>
        <source>The map must keep at least one row and one column.</source>
        <translation>マップには少なくとも 1 行と 1 列が必要です。</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>列を削除</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>行を削除</translation>
    </message>
</context>
<context>
    <name>ShelfCard</name>
    <message>
        <source>Play %1</source>
        <translation>%1をプレイ</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1の削除</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Drag to add the shape as an object. Right-click removes an object.</source>
        <translation>ドラッグで図形をオブジェクトとして追加します。右クリックで削除します。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Click to place what is chosen in the palette. Right-click removes it.</source>
        <translation>パレットで選んだものをクリックで配置します。右クリックで削除します。</translation>
    </message>
    <message>
        <source>Add a Rectangle</source>
        <translation>四角形を追加</translation>
    </message>
    <message>
        <source>Add an Ellipse</source>
        <translation>楕円を追加</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>点を追加</translation>
    </message>
    <message>
        <source>Click to add a point.</source>
        <translation>クリックで点を追加します。</translation>
    </message>
    <message>
        <source>Add a Path</source>
        <translation>パスを追加</translation>
    </message>
    <message>
        <source>Click each point. Enter or right-click ends the path; a click on its first point closes it.</source>
        <translation>点を順にクリックします。Enterか右クリックで終了し、始点のクリックでパスを閉じます。</translation>
    </message>
    <message>
        <source>Add a Tile Object</source>
        <translation>タイルオブジェクトを追加</translation>
    </message>
    <message>
        <source>Click to add the chosen tile as an object, which can be moved and resized freely.</source>
        <translation>選んだタイルをクリックでオブジェクトとして追加します。移動やサイズ変更は自由です。</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>オブジェクト選択</translation>
    </message>
    <message>
        <source>Click or drag a box to select objects; Shift adds. Drag to move, or a handle to resize. Ctrl turns snapping over.</source>
        <translation>クリックかドラッグで選択、Shiftで追加。ドラッグで移動、ハンドルでサイズ変更、Ctrlでスナップを切り替えます。</translation>
    </message>
    <message>
        <source>Drag to fill the shape. Shift keeps it regular; Ctrl paints only its rim.</source>
        <translation>ドラッグで図形を塗ります。Shiftで縦横を同じにし、Ctrlで輪郭だけを塗ります。</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Click or drag to paint. Right-click or right-drag picks tiles; Shift+click draws a line.</source>
        <translation>クリックかドラッグで塗ります。右クリックか右ドラッグでタイルを取得、Shift+クリックで直線を引きます。</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Drag to paint terrain; its edges and corners follow. The right button takes it away.</source>
        <translation>ドラッグで地形を塗ります。辺と角は自動で整います。右ボタンで消去します。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Click to fill the like cells that touch. Shift+click fills the selection.</source>
        <translation>つながった同じマスをクリックで塗ります。Shift+クリックで選択範囲を塗ります。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Drag to paint a line. Shift keeps it straight or diagonal.</source>
        <translation>ドラッグで直線を引きます。Shiftで縦・横・斜めに固定します。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Drag to erase the current layer&apos;s tiles or objects. Right-drag erases a rectangle of tiles.</source>
        <translation>現在のレイヤーのタイルやオブジェクトをドラッグで消します。右ドラッグでタイルを四角く消します。</translation>
    </message>
    <message>
        <source>Edit a Path</source>
        <translation>パスを編集</translation>
    </message>
    <message>
        <source>Click a path, then drag its points. Double-click adds a point; right-click removes one.</source>
        <translation>パスをクリックし、点をドラッグします。ダブルクリックで点を追加、右クリックで削除します。</translation>
    </message>
    <message>
        <source>Shift adds, Ctrl subtracts, right-click selects nothing.</source>
        <translation>Shiftで追加、Ctrlで除外、右クリックで選択を解除します。</translation>
    </message>
    <message>
        <source>Select Cells</source>
        <translation>マスを選択</translation>
    </message>
    <message>
        <source>Drag to select cells.</source>
        <translation>ドラッグでマスを選択します。</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>自動選択</translation>
    </message>
    <message>
        <source>Click to select the like cells that touch.</source>
        <translation>つながった同じマスをクリックで選択します。</translation>
    </message>
    <message>
        <source>Select Same Tile</source>
        <translation>同じタイルを選択</translation>
    </message>
    <message>
        <source>Click to select every cell with that tile.</source>
        <translation>クリックで同じタイルのマスをすべて選択します。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Remove an object</source>
        <translation>オブジェクトの削除</translation>
    </message>
    <message>
        <source>Move objects</source>
        <translation>オブジェクトの移動</translation>
    </message>
    <message>
        <source>Resize an object</source>
        <translation>オブジェクトのサイズ変更</translation>
    </message>
    <message>
        <source>Choose a tile in the palette first.</source>
        <translation>先にパレットでタイルを選んでください。</translation>
    </message>
    <message>
        <source>No tileset of this map has a terrain (a Wang set).</source>
        <translation>このマップのタイルセットには地形（Wangセット）がありません。</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>点の追加</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>点の削除</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>点の移動</translation>
    </message>
    <message>
        <source>Drag, or use the arrow keys, to move the selected cells or else the whole layer. Shift takes every layer and the objects.</source>
        <translation>ドラッグか矢印キーで、選択中のマス（なければレイヤー全体）を移動します。Shift ですべてのレイヤーとオブジェクトを動かします。</translation>
    </message>
    <message>
        <source>Place a prefab</source>
        <translation>プレハブを配置</translation>
    </message>
</context>
<context>
    <name>ToolBox</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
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
        <translation>マップ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>年表</translation>
    </message>
    <message>
        <source>Rule Lab</source>
        <translation>ルール研究室</translation>
    </message>
    <message>
        <source>One player</source>
        <translation>1人プレイ</translation>
    </message>
    <message>
        <source>Two, racing</source>
        <translation>2人で競走</translation>
    </message>
    <message>
        <source>Colours: %1</source>
        <translation>配色: %1</translation>
    </message>
    <message>
        <source>Seed: any</source>
        <translation>シード: 任意</translation>
    </message>
    <message>
        <source>The same seed gives the same Descent. Paste a friend&apos;s here.</source>
        <translation>同じシードなら同じ「奈落下り」になります。友達のシードをここに貼り付けられます。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Your project cannot be opened.</source>
        <translation>プロジェクトを開けません。</translation>
    </message>
    <message>
        <source>Down a new board</source>
        <translation>新しい盤面を下る</translation>
    </message>
    <message>
        <source>Your maps</source>
        <translation>自作マップ</translation>
    </message>
    <message>
        <source>Each map&apos;s own rules</source>
        <translation>マップごとのルール</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>ルール: %1</translation>
    </message>
    <message>
        <source>%1 rows, new each time</source>
        <translation>全%1行・毎回変化</translation>
    </message>
    <message>
        <source>Par %1 · %2 of 3 stars</source>
        <translation>パー%1 · 星%2/3</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>A saved game cannot be read.</source>
        <translation>セーブデータを読み込めません。</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>続きから: %1</translation>
    </message>
    <message>
        <source>The Descent</source>
        <translation>奈落下り</translation>
    </message>
    <message>
        <source>Turn %1, row %2 · seed %3</source>
        <translation>ターン%1、%2行目 · シード%3</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>ターン%1</translation>
    </message>
    <message>
        <source>Next Map</source>
        <translation>次のマップ</translation>
    </message>
    <message>
        <source>has changed since the game was saved</source>
        <translation>セーブした後に変更されています</translation>
    </message>
    <message>
        <source>Your progress was not saved. %1</source>
        <translation>進行状況を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のステージ</translation>
    </message>
    <message>
        <source>Knight&apos;s Run</source>
        <translation>Knight&apos;s Run</translation>
    </message>
    <message>
        <source>Any seed</source>
        <translation>シード任意</translation>
    </message>
    <message>
        <source>Seed </source>
        <translation>シード </translation>
    </message>
    <message>
        <source>The same seed sends the same enemies. The end of a run shows its seed.</source>
        <translation>同じシードなら同じ敵が現れます。シードはプレイ終了時に表示されます。</translation>
    </message>
    <message>
        <source>Two, together</source>
        <translation>2人で協力</translation>
    </message>
    <message>
        <source>Two, for score</source>
        <translation>2人で得点勝負</translation>
    </message>
    <message>
        <source>Your progress cannot be read.</source>
        <translation>進行状況を読み込めません。</translation>
    </message>
    <message>
        <source>More to play</source>
        <translation>もっと遊ぶ</translation>
    </message>
    <message>
        <source>Begin the Campaign</source>
        <translation>キャンペーン開始</translation>
    </message>
    <message>
        <source>%1. It has been set aside as %2</source>
        <translation>%1。%2 として退避しました</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2</source>
        <translation>「%1」は次のどれでもありません: %2</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>has no beat to write steps to</source>
        <translation>ステップを付けられる拍がありません</translation>
    </message>
    <message>
        <source>a song can only be written as .sm or .ssc</source>
        <translation>曲は .sm か .ssc でのみ書き出せます</translation>
    </message>
    <message>
        <source>Tap-Tap Revolution</source>
        <translation>Tap-Tap Revolution</translation>
    </message>
    <message>
        <source>Hit the arrows in time with the music</source>
        <translation>音楽に合わせて矢印をたたこう</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Which Game?</source>
        <translation>ゲームの選択</translation>
    </message>
    <message>
        <source>Which game is &quot;%1&quot; for?</source>
        <translation>「%1」はどのゲーム用ですか？</translation>
    </message>
    <message>
        <source>It was not made in Tricade. Nothing in the file changes until you save.</source>
        <translation>Tricade以外で作られたファイルです。保存するまで内容は変更されません。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>使い方:</translation>
    </message>
    <message>
        <source>Results are JSON on standard output. Exit 0 is success, 1 bad input, 2 a wrong call.</source>
        <translation>結果は標準出力にJSONで出力されます。終了コードは0が成功、1が入力の不備、2が呼び出しの誤りです。</translation>
    </message>
    <message>
        <source>expected: %1</source>
        <translation>正しい形式: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a command</source>
        <translation>「%1」というコマンドはありません</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from 0 to %2, not &quot;%3&quot;</source>
        <translation>--%1 には「%3」ではなく、0～%2の整数を指定してください</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Try &quot;tricade --help&quot;.</source>
        <translation>「tricade --help」をお試しください。</translation>
    </message>
    <message>
        <source>--seconds takes a number from 0 to %1</source>
        <translation>--seconds には0～%1の数値を指定してください</translation>
    </message>
    <message>
        <source>no beat was heard, so there is no tempo</source>
        <translation>拍を検出できず、テンポを求められません</translation>
    </message>
    <message>
        <source>is not a project&apos;s folder or its project.tricade</source>
        <translation>プロジェクトのフォルダーでも project.tricade でもありません</translation>
    </message>
    <message>
        <source>Lists the problems of a file or a whole project.</source>
        <translation>ファイルやプロジェクト全体の問題を一覧表示します。</translation>
    </message>
    <message>
        <source>Plays each replay with no window and prints its result.</source>
        <translation>各リプレイをウィンドウなしで再生し、結果を出力します。</translation>
    </message>
    <message>
        <source>Finds the tempo and first beat of a piece of music.</source>
        <translation>音楽のテンポと最初の拍を検出します。</translation>
    </message>
    <message>
        <source>Writes a song folder with five drafted charts.</source>
        <translation>5つの下書き譜面を含む曲フォルダーを書き出します。</translation>
    </message>
    <message>
        <source>chooses the arrows; 1 unless given</source>
        <translation>矢印の並びを決めます。既定は1</translation>
    </message>
    <message>
        <source>how long to search; 30 unless given</source>
        <translation>探索する時間。既定は30</translation>
    </message>
    <message>
        <source>writes the solution as a replay</source>
        <translation>解答をリプレイとして書き出します</translation>
    </message>
    <message>
        <source>the window cannot be opened, because there is no display</source>
        <translation>ディスプレイがないため、ウィンドウを開けません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file</source>
        <translation>「%1」はコマンドでもファイルでもありません</translation>
    </message>
    <message>
        <source>makes the run&apos;s chances repeatable</source>
        <translation>ランダム要素を再現可能にします</translation>
    </message>
    <message>
        <source>writes a replay when the run ends or is left</source>
        <translation>終了時や中断時にリプレイを書き出します</translation>
    </message>
    <message>
        <source>Opens the file in its editor.</source>
        <translation>ファイルをエディターで開きます。</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>The editors</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>The chart editor</source>
        <translation>譜面エディター</translation>
    </message>
    <message>
        <source>The level editor</source>
        <translation>ステージエディター</translation>
    </message>
    <message>
        <source>The map editor</source>
        <translation>マップエディター</translation>
    </message>
    <message>
        <source>Tile tools</source>
        <translation>タイルツール</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>StepMania files</source>
        <translation>StepManiaファイル</translation>
    </message>
    <message>
        <source>Tiled files</source>
        <translation>Tiledファイル</translation>
    </message>
    <message>
        <source>The command line</source>
        <translation>コマンドライン</translation>
    </message>
    <message>
        <source>%1. It is packed as it is, without what it may use.</source>
        <translation>%1。参照先のファイルは含めず、そのままパックします。</translation>
    </message>
    <message>
        <source>%1 uses %2, which is missing.</source>
        <translation>%1 が使用する %2 が見つかりません。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>%1 BPM</source>
        <translation>%1 BPM</translation>
    </message>
    <message>
        <source>There is trouble with your settings.</source>
        <translation>設定に問題があります。</translation>
    </message>
    <message>
        <source>Their file was damaged, and has been set aside as %1. Your projects and scores are untouched.</source>
        <translation>設定ファイルが破損していたため、%1 として退避しました。プロジェクトとスコアに影響はありません。</translation>
    </message>
    <message>
        <source>%1 cannot be read or written, so changes to them last only until Tricade closes.</source>
        <translation>%1 を読み書きできないため、設定の変更はTricadeの終了時に失われます。</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…ほか%1件</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>先に変更を保存しますか？</translation>
    </message>
    <message>
        <source>Unpack</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Unpack &amp;into:</source>
        <translation>展開先(&amp;I):</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>選択(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Unpack</source>
        <translation>展開(&amp;U)</translation>
    </message>
    <message>
        <source>It goes into a new folder there, &quot;%1&quot;. Nothing is overwritten.</source>
        <translation>新しいフォルダー「%1」を作って展開します。上書きはしません。</translation>
    </message>
    <message>
        <source>Give the whole path of a folder.</source>
        <translation>フォルダーのフルパスを指定してください。</translation>
    </message>
    <message>
        <source>Pack the Project</source>
        <translation>プロジェクトのパック</translation>
    </message>
    <message>
        <source>Packing…</source>
        <translation>パック中…</translation>
    </message>
    <message>
        <source>A friend can open it, or drop it on Tricade&apos;s window.</source>
        <translation>受け取った人は、開くかTricadeのウィンドウにドロップすれば使えます。</translation>
    </message>
    <message>
        <source>These files from outside the project went in too:
%1</source>
        <translation>プロジェクト外の次のファイルも含めました:
%1</translation>
    </message>
    <message>
        <source>Packed as %1 (%2).</source>
        <translation>%1（%2）にパックしました。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a project, of %2 when unpacked.</source>
        <translation>「%1」はプロジェクトです（展開後 %2）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a pack of songs, of %2 when unpacked.</source>
        <translation>「%1」は曲パックです（展開後 %2）。</translation>
    </message>
    <message>
        <source>Unpacking…</source>
        <translation>展開中…</translation>
    </message>
    <message>
        <source>These were links, not files, and were left out.</source>
        <translation>次の項目はファイルではなくリンクのため、除外しました。</translation>
    </message>
    <message>
        <source>My Project</source>
        <translation>マイプロジェクト</translation>
    </message>
    <message>
        <source>Your project is no longer at %1.</source>
        <translation>%1 にプロジェクトが見つかりません。</translation>
    </message>
    <message>
        <source>Until it is back or you open another, new work goes to %1.</source>
        <translation>元に戻るか別のプロジェクトを開くまで、新しい作品は %1 に保存されます。</translation>
    </message>
    <message>
        <source>This project is also open in another Tricade.</source>
        <translation>このプロジェクトは別のTricadeでも開かれています。</translation>
    </message>
    <message>
        <source>You can work in both. A file saved in one is reloaded in the other, and neither overwrites the other&apos;s changes without asking.</source>
        <translation>どちらでも作業できます。一方で保存したファイルはもう一方で再読み込みされ、確認なしに変更が上書きされることはありません。</translation>
    </message>
    <message>
        <source>Choose a Project&apos;s Folder</source>
        <translation>プロジェクトフォルダーの選択</translation>
    </message>
    <message>
        <source>Start a new project here?</source>
        <translation>ここに新しいプロジェクトを作りますか？</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>New Song</source>
        <translation>新しい曲</translation>
    </message>
    <message>
        <source>%1nd</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1th</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>Listening… %1%</source>
        <translation>解析中… %1%</translation>
    </message>
    <message>
        <source>L</source>
        <comment>left foot</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>R</source>
        <comment>right foot</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>Stop %1 s</source>
        <translation>停止 %1秒</translation>
    </message>
    <message>
        <source>Delay %1 s</source>
        <translation>ディレイ %1秒</translation>
    </message>
    <message>
        <source>Warp %1</source>
        <translation>ワープ %1</translation>
    </message>
    <message>
        <source>Fake %1</source>
        <translation>フェイク %1</translation>
    </message>
    <message>
        <source>Scroll ×%1</source>
        <translation>スクロール ×%1</translation>
    </message>
    <message>
        <source>The music ends</source>
        <translation>音楽の終わり</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>コマンド名の一部を入力</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>is already there, and is not overwritten</source>
        <translation>すでに存在するため、上書きしません</translation>
    </message>
    <message>
        <source>cannot be moved: its folder may be read-only</source>
        <translation>移動できません。フォルダーが読み取り専用の可能性があります</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>ショートカット</translation>
    </message>
    <message>
        <source>It is too large to compare here.</source>
        <translation>大きすぎるため、ここでは比較できません。</translation>
    </message>
    <message>
        <source>This is what the file holds now.</source>
        <translation>現在のファイルと同じ内容です。</translation>
    </message>
    <message>
        <source>It has the same lines in another order.</source>
        <translation>行の順序だけが異なります。</translation>
    </message>
    <message>
        <source>Restoring it adds (+) and removes (−) these lines:</source>
        <translation>復元すると、次の行が追加（+）・削除（−）されます:</translation>
    </message>
    <message>
        <source>Earlier Versions</source>
        <translation>以前の版</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版</translation>
    </message>
    <message>
        <source>A version is kept each time you save. There is none yet.</source>
        <translation>保存するたびに版が残ります。まだ版はありません。</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>&amp;Open a Copy</source>
        <translation>コピーを開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
    <message>
        <source>Saved versions of &quot;%1&quot;. Restoring one keeps the present one in this list.</source>
        <translation>「%1」の保存済みの版です。復元しても、現在の版はこの一覧に残ります。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後へ</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>New Enemy</source>
        <translation>新しい敵</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Each one draws up to this much more.</source>
        <translation>個体ごとに、この値までランダムに加算されます。</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>動き</translation>
    </message>
    <message>
        <source> units/s</source>
        <translation> 単位/秒</translation>
    </message>
    <message>
        <source>Random extra</source>
        <translation>ランダム加算</translation>
    </message>
    <message>
        <source> units</source>
        <translation> 単位</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>狙い</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>弾速</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>呼ぶ敵</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Transition %1</source>
        <translation>遷移%1</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>遷移先</translation>
    </message>
    <message>
        <source>Remove This Transition</source>
        <translation>この遷移を削除</translation>
    </message>
    <message>
        <source>Remove a transition</source>
        <translation>遷移の削除</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>飛行</translation>
    </message>
    <message>
        <source>Is a boss</source>
        <translation>ボス</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外見</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Your sprite sheet</source>
        <translation>自作スプライトシート</translation>
    </message>
    <message>
        <source>Import a Sprite Sheet…</source>
        <translation>スプライトシートを読込…</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Hit by</source>
        <translation>被弾判定</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメ</translation>
    </message>
    <message>
        <source>Guarded</source>
        <translation>ガード</translation>
    </message>
    <message>
        <source>Add a Transition</source>
        <translation>遷移を追加</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>遷移の追加</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Stays where it is.</source>
        <translation>その場から動きません。</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡回</translation>
    </message>
    <message>
        <source>Turns at walls and drops, and at its range unless that is 0.</source>
        <translation>壁や崖、範囲の端（0なら無制限）で折り返します。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Flies straight on, bobbing.</source>
        <translation>上下に揺れながら、まっすぐ飛びます。</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>揺れ幅</translation>
    </message>
    <message>
        <source>One bob</source>
        <translation>揺れ周期</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>吊り下げ</translation>
    </message>
    <message>
        <source>Sinks on a thread to the ground, or by its range, and climbs back.</source>
        <translation>糸で地面まで、または範囲の分だけ降りて、また昇ります。</translation>
    </message>
    <message>
        <source>Hop</source>
        <translation>跳躍</translation>
    </message>
    <message>
        <source>Leaps at the knight. It is stopped when it lands.</source>
        <translation>騎士に飛びかかります。着地すると「停止」になります。</translation>
    </message>
    <message>
        <source>Leaps every</source>
        <translation>跳躍間隔</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追跡</translation>
    </message>
    <message>
        <source>Follows the knight; through walls if it flies.</source>
        <translation>騎士を追います。飛行する敵は壁を抜けます。</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>突進</translation>
    </message>
    <message>
        <source>Runs the way it faces until a wall or drop stops it. Aim it with a state that warns.</source>
        <translation>壁や崖で止まるまで、向いている方へ走ります。予告する状態で向きを合わせてください。</translation>
    </message>
    <message>
        <source>Swoop</source>
        <translation>急降下</translation>
    </message>
    <message>
        <source>Dives at her head and rises beyond her, where it is stopped.</source>
        <translation>騎士の頭へ急降下し、通り過ぎて上昇すると「停止」になります。</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>周回</translation>
    </message>
    <message>
        <source>Circles the place where it was put.</source>
        <translation>配置された場所の周りを回ります。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>One turn</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Follows the path it is given in a level, or else patrols.</source>
        <translation>ステージで指定されたパスをたどります。なければ巡回します。</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>無害</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Touch and shots</source>
        <translation>接触と射撃</translation>
    </message>
    <message>
        <source>Touch and spawning</source>
        <translation>接触と召喚</translation>
    </message>
    <message>
        <source>At the knight</source>
        <translation>騎士へ</translation>
    </message>
    <message>
        <source>Straight ahead</source>
        <translation>正面へ</translation>
    </message>
    <message>
        <source>Downwards</source>
        <translation>真下へ</translation>
    </message>
    <message>
        <source>Lobbed at her</source>
        <translation>騎士へ山なり</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>全方向</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>After a time</source>
        <translation>時間経過</translation>
    </message>
    <message>
        <source>The knight is near</source>
        <translation>騎士が近い</translation>
    </message>
    <message>
        <source>The knight is far</source>
        <translation>騎士が遠い</translation>
    </message>
    <message>
        <source>It is hit</source>
        <translation>被弾した</translation>
    </message>
    <message>
        <source>Health is below</source>
        <translation>体力が下回る</translation>
    </message>
    <message>
        <source>It is stopped</source>
        <translation>停止した</translation>
    </message>
    <message>
        <source>Its pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>A box</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>An ellipse</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近い</translation>
    </message>
    <message>
        <source>far</source>
        <translation>遠い</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>被弾</translation>
    </message>
    <message>
        <source>health &lt; %1</source>
        <translation>体力 &lt; %1</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>is larger than the limit for a sprite sheet, %1 pixels a side</source>
        <translation>スプライトシートの上限（一辺%1ピクセル）を超えています</translation>
    </message>
    <message>
        <source>cannot be read as an image: %1</source>
        <translation>画像として読み込めません: %1</translation>
    </message>
    <message>
        <source>Import a Sprite Sheet</source>
        <translation>スプライトシートの読み込み</translation>
    </message>
    <message>
        <source>Each row is an animation, facing right. Wherever a frame is not transparent, it can be hit.</source>
        <translation>各行が右向きのアニメーション1つになります。フレームの不透明な部分が当たり判定です。</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>フレーム幅</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>フレーム高さ</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>毎秒フレーム数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新しいステージ</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Edit the Steps…</source>
        <translation>手順を編集…</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>壁・床</translation>
    </message>
    <message>
        <source>She moves %1 cells</source>
        <translation>騎士が%1マス移動</translation>
    </message>
    <message>
        <source>The camera looks %1 right of her, %2 down</source>
        <translation>カメラを騎士の右%1、下%2へ</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>演出</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>台詞</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add steps with the buttons below the list. The player can skip a sequence.</source>
        <translation>一覧の下のボタンで手順を追加します。プレイヤーは演出をスキップできます。</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> マス</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Remove wires</source>
        <translation>配線の削除</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>配線</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Interloper Map</source>
        <translation>Interloperマップ</translation>
    </message>
    <message>
        <source>New Map</source>
        <translation>新しいマップ</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Won on turn %1.</source>
        <translation>ターン%1で勝利しました。</translation>
    </message>
    <message>
        <source>Turn %1 · mobs %2 · red %3 · green %4</source>
        <translation>ターン%1 · モブ%2 · 赤%3 · 緑%4</translation>
    </message>
    <message>
        <source>Interloper Rule Mix</source>
        <translation>Interloperカスタムルール</translation>
    </message>
    <message>
        <source>New Rules</source>
        <translation>新しいルール</translation>
    </message>
    <message>
        <source>Careful bot</source>
        <translation>慎重ボット</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>ランダムボット</translation>
    </message>
    <message>
        <source>Red %1: tiles %2, mobs %3, held %4</source>
        <translation>赤%1: タイル%2、モブ%3、所持%4</translation>
    </message>
    <message>
        <source>Green %1: tiles %2, mobs %3, held %4</source>
        <translation>緑%1: タイル%2、モブ%3、所持%4</translation>
    </message>
    <message>
        <source>Tiles %1</source>
        <translation>タイル%1</translation>
    </message>
    <message>
        <source>Objects %1</source>
        <translation>オブジェクト%1</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>画像%1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ%1</translation>
    </message>
    <message>
        <source>cannot be written: there is not enough memory for the picture</source>
        <translation>書き込めません: 画像用のメモリが足りません</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません: %1</translation>
    </message>
    <message>
        <source>cannot be written: its folder cannot be made</source>
        <translation>書き込めません: フォルダーを作成できません</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>is not an ordinary file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB</source>
        <translation>上限の%1 MiBを超えています</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
    <message>
        <source>has more than the limit of %1 JSON values</source>
        <translation>JSONの値が上限の%1個を超えています</translation>
    </message>
    <message>
        <source>has more than the limit of %1 JSON objects or lists</source>
        <translation>JSONのオブジェクトやリストが上限の%1個を超えています</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>空です</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>入れ子が上限の%1階層を超えています</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>正しいJSONではありません: %1</translation>
    </message>
    <message>
        <source>holds a JSON list where an object was expected</source>
        <translation>JSONのオブジェクトが必要な場所にリストがあります</translation>
    </message>
    <message>
        <source>is the wrong kind of file: its &quot;format&quot; should be &quot;%1&quot;</source>
        <translation>ファイルの種類が違います。&quot;format&quot; は &quot;%1&quot; である必要があります</translation>
    </message>
    <message>
        <source>was written by a newer Tricade (version %1 of its format; this one reads %2)</source>
        <translation>新しいTricadeで保存されています（形式はバージョン%1、このTricadeの対応は%2）</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>true か false である必要があります</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>整数である必要があります</translation>
    </message>
    <message>
        <source>must be a number</source>
        <translation>数値である必要があります</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3</source>
        <translation>%1は範囲外です。%2～%3である必要があります</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>引用符で囲んだテキストである必要があります</translation>
    </message>
    <message>
        <source>must be a list</source>
        <translation>リストである必要があります</translation>
    </message>
    <message>
        <source>must be an object</source>
        <translation>オブジェクトである必要があります</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>is %1 × %2 pixels, over the limit for an image of %3 pixels in all and %4 on a side</source>
        <translation>%1 × %2ピクセルで、画像の上限（合計%3ピクセル、一辺%4）を超えています</translation>
    </message>
    <message>
        <source>is not a project: it has no %1</source>
        <translation>プロジェクトではありません。%1 がありません</translation>
    </message>
    <message>
        <source>its content has changed since it was recorded</source>
        <translation>記録した後に内容が変更されています</translation>
    </message>
    <message>
        <source>it was recorded under version %1 of the rules, and these are version %2</source>
        <translation>バージョン%1のルールで記録されていますが、現在はバージョン%2です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; differs from the recorded result</source>
        <translation>&quot;%1&quot; が記録された結果と異なります</translation>
    </message>
    <message>
        <source>needs either &quot;press&quot; or &quot;release&quot;</source>
        <translation>&quot;press&quot; か &quot;release&quot; のどちらかが必要です</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files</source>
        <translation>ファイル数が上限の%1個を超えています</translation>
    </message>
    <message>
        <source>is damaged, or is not a zip</source>
        <translation>破損しているか、zipではありません</translation>
    </message>
    <message>
        <source>holds no files</source>
        <translation>ファイルが含まれていません</translation>
    </message>
    <message>
        <source>is in the zip twice</source>
        <translation>zip内で重複しています</translation>
    </message>
    <message>
        <source>would be written outside the chosen folder</source>
        <translation>選んだフォルダーの外に書き込まれてしまいます</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 folders</source>
        <translation>フォルダーの深さが上限の%1階層を超えています</translation>
    </message>
    <message>
        <source>is locked with a password</source>
        <translation>パスワードで保護されています</translation>
    </message>
    <message>
        <source>would unpack to more than the limit of %1 MiB for a zip of its size</source>
        <translation>展開すると、このサイズのzipの上限%1 MiBを超えます</translation>
    </message>
    <message>
        <source>needs %1 MiB, and its disk has %2 MiB free</source>
        <translation>%1 MiB必要ですが、ディスクの空きは%2 MiBです</translation>
    </message>
    <message>
        <source>cannot be unpacked: %1</source>
        <translation>展開できません: %1</translation>
    </message>
    <message>
        <source>its size is not what the zip says</source>
        <translation>サイズがzipの記録と一致しません</translation>
    </message>
    <message>
        <source>is damaged, or is not Ogg, MP3, WAV, FLAC or Opus sound</source>
        <translation>破損しているか、Ogg、MP3、WAV、FLAC、Opusの音声ではありません</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz, which cannot be played</source>
        <translation>サンプルレートが%1 Hzのため、再生できません</translation>
    </message>
    <message>
        <source>is longer than the limit of %1 hours</source>
        <translation>長さが上限の%1時間を超えています</translation>
    </message>
    <message>
        <source>Press a key, or a button of a pad.</source>
        <translation>キーかパッドのボタンを押してください。</translation>
    </message>
    <message>
        <source>Press a button of a pad.</source>
        <translation>パッドのボタンを押してください。</translation>
    </message>
    <message>
        <source>Press the new shortcut.</source>
        <translation>新しいショートカットを押してください。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Restart (with Ctrl during play)</source>
        <translation>やり直す（プレイ中はCtrlも押す）</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Previous field</source>
        <translation>前の項目</translation>
    </message>
    <message>
        <source>Next field</source>
        <translation>次の項目</translation>
    </message>
    <message>
        <source>D-pad ←</source>
        <translation>十字 ←</translation>
    </message>
    <message>
        <source>D-pad ↓</source>
        <translation>十字 ↓</translation>
    </message>
    <message>
        <source>D-pad ↑</source>
        <translation>十字 ↑</translation>
    </message>
    <message>
        <source>D-pad →</source>
        <translation>十字 →</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>ボタン%1</translation>
    </message>
    <message>
        <source>Your first score here</source>
        <translation>初めての記録です</translation>
    </message>
    <message>
        <source>A new best! It was %1</source>
        <translation>ベスト更新！ 旧記録 %1</translation>
    </message>
    <message>
        <source>Last %1   ·   Best %2</source>
        <translation>前回 %1   ·   ベスト %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>ポーズ中</translation>
    </message>
    <message>
        <source>Click anywhere or press a key to go on</source>
        <translation>クリックかキー入力で再開します</translation>
    </message>
    <message>
        <source>holds no board: there is no row of cells</source>
        <translation>盤面がありません。マスの行が見つかりません</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2</source>
        <translation>%1は1～%2の整数である必要があります</translation>
    </message>
    <message>
        <source>the settings are over the limit of %1 lines, or %2 characters in one</source>
        <translation>設定が上限（%1行、1行あたり%2文字）を超えています</translation>
    </message>
    <message>
        <source>the goal &quot;%1&quot; is not one of: %2</source>
        <translation>目標「%1」は次のどれでもありません: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the settings: %2</source>
        <translation>「%1」は次の設定のどれでもありません: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a place such as %2</source>
        <translation>「%1」は %2 のような位置ではありません</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 は盤面の外です</translation>
    </message>
    <message>
        <source>there can be only one second start</source>
        <translation>第2スタートは1つしか置けません</translation>
    </message>
    <message>
        <source>the board is over the limit of %1 cells</source>
        <translation>盤面が上限の%1マスを超えています</translation>
    </message>
    <message>
        <source>this row has %1 cells, but the first has %2</source>
        <translation>この行は%1マスですが、最初の行は%2マスです</translation>
    </message>
    <message>
        <source>&quot;%1&quot; at %2 is not a cell</source>
        <translation>%2 の「%1」はマスではありません</translation>
    </message>
    <message>
        <source>the number at %1</source>
        <translation>%1 の数値</translation>
    </message>
    <message>
        <source>there is a second player at %1</source>
        <translation>%1 に2人目のプレイヤーがいます</translation>
    </message>
    <message>
        <source>is over the limit of %1 MiB for a board</source>
        <translation>盤面の上限%1 MiBを超えています</translation>
    </message>
    <message>
        <source>is a map for &quot;%1&quot;, not for Interloper</source>
        <translation>Interloperではなく「%1」用のマップです</translation>
    </message>
    <message>
        <source>needs a tileset that cannot be used: %1</source>
        <translation>必要なタイルセットを使用できません: %1</translation>
    </message>
    <message>
        <source>A .board file keeps the cells, the mobs, the start and the game&apos;s settings. This map&apos;s other layers, tilesets, objects or properties are left out.</source>
        <translation>.board ファイルに保存されるのは、マス、モブ、スタート、ゲームの設定です。その他のレイヤー、タイルセット、オブジェクト、プロパティは省かれます。</translation>
    </message>
    <message>
        <source>has no start yet; place one in the editor</source>
        <translation>スタートがありません。エディターで配置してください</translation>
    </message>
    <message>
        <source>Hop from tile to tile of one colour, and fire behind you. Before you turn gray, look for a way out. Mobs far above and below you are asleep.</source>
        <translation>同じ色のタイルを渡り歩き、後ろへ撃ちましょう。灰色に戻る前に逃げ道の確認を。上下に遠く離れたモブは眠っています。</translation>
    </message>
    <message>
        <source>has no free blank for a second player</source>
        <translation>2人目のプレイヤーを置ける無地の空きマスがありません</translation>
    </message>
    <message>
        <source>the game is already over</source>
        <translation>ゲームはすでに終了しています</translation>
    </message>
    <message>
        <source>the player cannot go from %1 to %2</source>
        <translation>プレイヤーは %1 から %2 へ移動できません</translation>
    </message>
    <message>
        <source>its colour must be red or green</source>
        <translation>色は red か green である必要があります</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; must be a whole number from 1 to %2</source>
        <translation>&quot;%1&quot; は1～%2の整数である必要があります</translation>
    </message>
    <message>
        <source>A board must have from 1 to %1 cells.</source>
        <translation>盤面は1～%1マスである必要があります。</translation>
    </message>
    <message>
        <source>The map&apos;s &quot;%1&quot; must be a whole number from 0 to %2.</source>
        <translation>マップの &quot;%1&quot; は0～%2の整数である必要があります。</translation>
    </message>
    <message>
        <source>The map&apos;s &quot;rules&quot;: %1.</source>
        <translation>マップの &quot;rules&quot;: %1。</translation>
    </message>
    <message>
        <source>The map&apos;s &quot;goal&quot;: &quot;%1&quot; is not one of: %2.</source>
        <translation>マップの &quot;goal&quot;: 「%1」は次のどれでもありません: %2。</translation>
    </message>
    <message>
        <source>The tile at %1: %2.</source>
        <translation>%1 のタイル: %2。</translation>
    </message>
    <message>
        <source>it is outside the map</source>
        <translation>マップの外にあります</translation>
    </message>
    <message>
        <source>the map has a start already</source>
        <translation>マップにはすでにスタートがあります</translation>
    </message>
    <message>
        <source>something else stands there</source>
        <translation>すでに別のものがあります</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>駒</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>A board of 10 × 10, and a player who leaps about it in silence. Nothing else happens yet.</source>
        <translation>10 × 10の盤面を、プレイヤーが音もなく跳び回ります。まだそれ以外は何も起きません。</translation>
    </message>
    <message>
        <source>Mobs</source>
        <translation>モブ</translation>
    </message>
    <message>
        <source>Choose your own cell to pick up or drop one unit, and mobs spawn on all four sides. They chase a player of the other colour, toward where it was.</source>
        <translation>自分のマスを選ぶと1個拾うか手放し、四方にモブが現れます。モブは反対の色のプレイヤーを、直前の位置へ向かって追います。</translation>
    </message>
    <message>
        <source>Trading on arrival</source>
        <translation>着いたら交換</translation>
    </message>
    <message>
        <source>You trade wherever you stop, and one mob spawns on a random side. Mobs rest when you do, and when they are next to you. There is sound.</source>
        <translation>止まった場所で必ず交換し、ランダムな隣にモブが1体現れます。あなたが休むときや隣にいるとき、モブも休みます。音が付きました。</translation>
    </message>
    <message>
        <source>Gray is prey</source>
        <translation>灰色は獲物</translation>
    </message>
    <message>
        <source>Gray is slow, and is chased. Two mobs spawn at a time, and opposite mobs cancel when they touch, if either stands on a blank. Motion is eased.</source>
        <translation>灰色は足が遅く、追われます。モブは2体ずつ現れ、反対の色同士が接すると、どちらかが無地の上なら相殺します。動きが滑らかになりました。</translation>
    </message>
    <message>
        <source>Mobs look</source>
        <translation>モブの目</translation>
    </message>
    <message>
        <source>Back to one spawn. Mobs move after you, toward where you are.</source>
        <translation>出現は1体に戻りました。モブはあなたの後に動き、今いる位置を目指します。</translation>
    </message>
    <message>
        <source>The long way down</source>
        <translation>長い下り道</translation>
    </message>
    <message>
        <source>The board grows to 16 × 151, with 300 mobs and a camera that follows. A spawn prefers a side where it cancels a mob.</source>
        <translation>盤面は16 × 151に広がり、300体のモブと追従カメラが登場。モブは相殺できる側に優先して現れます。</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>You and the tiles hold stacks, which slow you and spawn a mob for each unit. Contact no longer cancels, and mobs move while you wait.</source>
        <translation>あなたとタイルがスタックを持ちます。持つほど遅くなり、1個につきモブが1体現れます。接触では相殺せず、待っていてもモブは動きます。</translation>
    </message>
    <message>
        <source>Friends</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>You pass through your friends, and opposite mobs block each other. Mobs are fewer and slower, and far ones sleep. There is no pick-up without moving.</source>
        <translation>仲間を通り抜けられ、反対の色のモブは互いに道をふさぎます。モブは少なく遅くなり、遠くでは眠ります。動かずに拾うことはできません。</translation>
    </message>
    <message>
        <source>The mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>The mouse arrived. Here every version has mouse and touch, so this one plays as the one before.</source>
        <translation>マウスに対応しました。ここでは全バージョンでマウスとタッチが使えるため、内容は前と同じです。</translation>
    </message>
    <message>
        <source>Sizes and death</source>
        <translation>サイズと死</translation>
    </message>
    <message>
        <source>Mobs have sizes, which subtract, and large ones walk and see further. A stack is fired as one mob, at the largest enemy. Gray and boxed in, you die.</source>
        <translation>モブに差し引きされるサイズが付き、大きいほど歩数と視界が伸びます。スタックは1体のモブとして最大の敵へ撃ちます。灰色で囲まれると死にます。</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>リーダー</translation>
    </message>
    <message>
        <source>Gray stops on colour. A drop fires one unit at the smallest mob, and lays no tile. Mobs attack larger enemies, follow larger friends, or wander.</source>
        <translation>灰色は色の上で止まります。手放すとタイルは置かず、最小のモブへ1個撃ちます。モブは大きな敵を襲い、大きな仲間に従い、いなければさまよいます。</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>狙い撃ち</translation>
    </message>
    <message>
        <source>You aim your shots, though not at friends. A mob goes for the nearest target, be it you or another mob.</source>
        <translation>弾を狙って撃てますが、仲間は狙えません。モブは、あなたかモブかを問わず最も近い標的へ向かいます。</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>捕獲</translation>
    </message>
    <message>
        <source>Groups with no liberty are captured, as in Go. You may fire at friends to make them grow, and your stack is on display.</source>
        <translation>囲碁と同じく、呼吸点のない一団は捕獲されます。仲間を撃って育てられ、手持ちのスタックも表示されます。</translation>
    </message>
    <message>
        <source>The last version, repaired: a capture conserves energy, and a player with no legal move is dead rather than stuck.</source>
        <translation>最終バージョンの修正版です。捕獲でエネルギーが保存され、打つ手のないプレイヤーは立ち往生せず死亡します。</translation>
    </message>
    <message>
        <source>The mob at %1 stands on a wall.</source>
        <translation>%1 のモブが壁の上にいます。</translation>
    </message>
    <message>
        <source>The mob at %1 stands on a tile of the other colour.</source>
        <translation>%1 のモブが反対の色のタイルの上にいます。</translation>
    </message>
    <message>
        <source>There is no start: the player has nowhere to stand.</source>
        <translation>スタートがなく、プレイヤーの立つ場所がありません。</translation>
    </message>
    <message>
        <source>The start at %1 is on a wall.</source>
        <translation>%1 のスタートが壁の上にあります。</translation>
    </message>
    <message>
        <source>The start at %1 is on a tile of the other colour.</source>
        <translation>%1 のスタートが反対の色のタイルの上にあります。</translation>
    </message>
    <message>
        <source>The second start at %1 must be on a free blank.</source>
        <translation>%1 の第2スタートは、無地の空きマスに置いてください。</translation>
    </message>
    <message>
        <source>The goal is a marked cell, but no cell is marked.</source>
        <translation>目標は印のマスですが、印の付いたマスがありません。</translation>
    </message>
    <message>
        <source>The goal is a pattern, but no pattern layer has tiles.</source>
        <translation>目標はパターンですが、タイルのあるパターンレイヤーがありません。</translation>
    </message>
    <message>
        <source>The goal is met before the first move.</source>
        <translation>最初の手の前から目標が達成されています。</translation>
    </message>
    <message>
        <source>The cell %1 is marked, but the map has another goal.</source>
        <translation>マス %1 に印がありますが、マップの目標は別のものです。</translation>
    </message>
    <message>
        <source>The goal at %1 is on a wall.</source>
        <translation>%1 のゴールが壁の上にあります。</translation>
    </message>
    <message>
        <source>The par is above the turn limit.</source>
        <translation>パーがターン制限を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the rule sets: %2</source>
        <translation>「%1」は次のルールセットのどれでもありません: %2</translation>
    </message>
    <message>
        <source>there is no rule &quot;%1&quot;</source>
        <translation>「%1」というルールはありません</translation>
    </message>
    <message>
        <source>%1, %2 changed</source>
        <translation>%1、変更%2件</translation>
    </message>
    <message>
        <source>the rules are over the limit of %1 characters</source>
        <translation>ルールが上限の%1文字を超えています</translation>
    </message>
    <message>
        <source>is over the limit of 1 MiB for a rule set</source>
        <translation>ルールセットの上限1 MiBを超えています</translation>
    </message>
    <message>
        <source>is a rule, and belongs under &quot;changes&quot;</source>
        <translation>ルールのため、&quot;changes&quot; の下に書く必要があります</translation>
    </message>
    <message>
        <source>Gray walk</source>
        <translation>灰色の歩数</translation>
    </message>
    <message>
        <source>The most steps that you take in a turn while you hold nothing.</source>
        <translation>何も持っていないとき、1ターンに歩ける最大の歩数です。</translation>
    </message>
    <message>
        <source>Coloured walk</source>
        <translation>色付きの歩数</translation>
    </message>
    <message>
        <source>The most steps while you hold a colour, before your load is counted.</source>
        <translation>色を持っているときの、重さを引く前の最大の歩数です。</translation>
    </message>
    <message>
        <source>Weight of a unit</source>
        <translation>1個の重さ</translation>
    </message>
    <message>
        <source>The steps that each unit you hold takes off your walk.</source>
        <translation>1個持つごとに減る歩数です。</translation>
    </message>
    <message>
        <source>You leap</source>
        <translation>跳んで移動</translation>
    </message>
    <message>
        <source>You jump to any free cell in a square as wide as your walk, whatever lies between.</source>
        <translation>歩数分の正方形の中なら、間に何があっても空きマスへ跳べます。</translation>
    </message>
    <message>
        <source>Gray stops on colour</source>
        <translation>灰色は色で止まる</translation>
    </message>
    <message>
        <source>While you are gray, a walk ends on the first coloured tile.</source>
        <translation>灰色の間は、最初の色付きタイルで足が止まります。</translation>
    </message>
    <message>
        <source>You pass friends</source>
        <translation>仲間を通過</translation>
    </message>
    <message>
        <source>You walk through mobs of the colour that you hold.</source>
        <translation>持っている色のモブを通り抜けられます。</translation>
    </message>
    <message>
        <source>You trade</source>
        <translation>交換する時</translation>
    </message>
    <message>
        <source>When you pick a colour up, or drop it.</source>
        <translation>色を拾ったり手放したりするタイミングです。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>しない</translation>
    </message>
    <message>
        <source>When you stay</source>
        <translation>とどまった時</translation>
    </message>
    <message>
        <source>Wherever you stop</source>
        <translation>止まるたび</translation>
    </message>
    <message>
        <source>No pick-up without moving</source>
        <translation>動かないと拾えない</translation>
    </message>
    <message>
        <source>While you are gray, staying on a coloured tile leaves it where it is.</source>
        <translation>灰色の間、色付きタイルにとどまっても色を拾いません。</translation>
    </message>
    <message>
        <source>You hold stacks</source>
        <translation>スタック所持</translation>
    </message>
    <message>
        <source>You take a tile&apos;s whole worth and add it to your load. Otherwise you hold one unit at most.</source>
        <translation>タイルの値をすべて手持ちに加えます。オフなら1個までしか持てません。</translation>
    </message>
    <message>
        <source>A drop lays a tile</source>
        <translation>手放すとタイルに</translation>
    </message>
    <message>
        <source>On a blank you lay all that you hold as a tile. Otherwise you fire one unit of it.</source>
        <translation>無地の上で、手持ちをすべてタイルとして置きます。オフなら1個を撃ちます。</translation>
    </message>
    <message>
        <source>A trade fires</source>
        <translation>交換で撃つ弾</translation>
    </message>
    <message>
        <source>What comes out beside you when you pick up or drop.</source>
        <translation>拾ったり手放したりしたとき、隣に現れるものです。</translation>
    </message>
    <message>
        <source>A fixed number</source>
        <translation>決まった数</translation>
    </message>
    <message>
        <source>A mob for each unit</source>
        <translation>1個につき1体</translation>
    </message>
    <message>
        <source>One large mob</source>
        <translation>大きな1体</translation>
    </message>
    <message>
        <source>How many mobs of size 1 come out, if a trade fires a fixed number.</source>
        <translation>交換で決まった数を撃つ場合に現れる、サイズ1のモブの数です。</translation>
    </message>
    <message>
        <source>Shots prefer</source>
        <translation>弾の優先方向</translation>
    </message>
    <message>
        <source>The side that a shot takes unless you aim it.</source>
        <translation>狙いを指定しないときに弾が向かう方向です。</translation>
    </message>
    <message>
        <source>The first open side</source>
        <translation>最初の空いた方向</translation>
    </message>
    <message>
        <source>A random side</source>
        <translation>ランダムな方向</translation>
    </message>
    <message>
        <source>Any enemy</source>
        <translation>任意の敵</translation>
    </message>
    <message>
        <source>The largest enemy</source>
        <translation>最大の敵</translation>
    </message>
    <message>
        <source>The smallest mob</source>
        <translation>最小のモブ</translation>
    </message>
    <message>
        <source>You aim</source>
        <translation>狙い撃ち</translation>
    </message>
    <message>
        <source>You choose the side that the shot goes to.</source>
        <translation>弾を撃つ方向を自分で選べます。</translation>
    </message>
    <message>
        <source>Shots hit enemies</source>
        <translation>弾が敵に当たる</translation>
    </message>
    <message>
        <source>A shot may land on a mob of the other colour.</source>
        <translation>反対の色のモブに弾を当てられます。</translation>
    </message>
    <message>
        <source>Shots join friends</source>
        <translation>弾が仲間と合体</translation>
    </message>
    <message>
        <source>A shot may land on a mob of its own colour, which grows by it.</source>
        <translation>同じ色のモブに弾を当てられ、その分モブが大きくなります。</translation>
    </message>
    <message>
        <source>Sizes subtract</source>
        <translation>サイズを差し引く</translation>
    </message>
    <message>
        <source>When enemies meet, the larger is left with the difference. Otherwise both vanish.</source>
        <translation>敵同士がぶつかると、大きい方が差の分だけ残ります。オフなら両方消えます。</translation>
    </message>
    <message>
        <source>A stop needs a shot</source>
        <translation>撃てないと止まれない</translation>
    </message>
    <message>
        <source>While you hold a colour, you cannot stop where there is nowhere to fire.</source>
        <translation>色を持っている間は、撃つ先のない場所には止まれません。</translation>
    </message>
    <message>
        <source>Mob walk</source>
        <translation>モブの歩数</translation>
    </message>
    <message>
        <source>The steps of a mob, before its size is counted.</source>
        <translation>サイズ分を加える前の、モブの歩数です。</translation>
    </message>
    <message>
        <source>Walk per size</source>
        <translation>サイズ毎の歩数</translation>
    </message>
    <message>
        <source>The steps that a mob gains for each unit of its size.</source>
        <translation>サイズ1につき増える、モブの歩数です。</translation>
    </message>
    <message>
        <source>Mob sight</source>
        <translation>モブの視界</translation>
    </message>
    <message>
        <source>How far a mob sees, walls or not, before its size is counted.</source>
        <translation>サイズ分を加える前の、モブに見える距離です。壁は関係ありません。</translation>
    </message>
    <message>
        <source>Sight per size</source>
        <translation>サイズ毎の視界</translation>
    </message>
    <message>
        <source>The sight that a mob gains for each unit of its size.</source>
        <translation>サイズ1につき広がる、モブの視界です。</translation>
    </message>
    <message>
        <source>Mobs go for</source>
        <translation>モブの標的</translation>
    </message>
    <message>
        <source>Ranked is a hostile player, then a larger enemy, a larger friendly player, a larger friend. Pooled is the nearest of the first two, or else of the last two.</source>
        <translation>「優先順」は、敵のプレイヤー、大きな敵、大きな仲間のプレイヤー、大きな仲間の順です。「近い順」は前の2つのうち最も近いもの、いなければ後の2つから選びます。</translation>
    </message>
    <message>
        <source>Only you</source>
        <translation>あなただけ</translation>
    </message>
    <message>
        <source>Ranked targets</source>
        <translation>優先順</translation>
    </message>
    <message>
        <source>Pooled targets</source>
        <translation>近い順</translation>
    </message>
    <message>
        <source>Gray is hunted</source>
        <translation>灰色は狙われる</translation>
    </message>
    <message>
        <source>Mobs of both colours chase you while you hold nothing.</source>
        <translation>何も持っていない間は、両方の色のモブに追われます。</translation>
    </message>
    <message>
        <source>Mobs are a turn behind</source>
        <translation>モブは1ターン遅れ</translation>
    </message>
    <message>
        <source>They make for the cell that you have just left.</source>
        <translation>モブは、あなたが直前にいたマスを目指します。</translation>
    </message>
    <message>
        <source>Mobs wander</source>
        <translation>モブがさまよう</translation>
    </message>
    <message>
        <source>A mob with no target drifts up and to the left.</source>
        <translation>標的のいないモブは、上や左へ漂います。</translation>
    </message>
    <message>
        <source>Mobs rest when you do</source>
        <translation>休むとモブも休む</translation>
    </message>
    <message>
        <source>No mob moves in a turn in which you stay where you are.</source>
        <translation>あなたがその場にとどまったターンは、モブも動きません。</translation>
    </message>
    <message>
        <source>Mobs wait beside a target</source>
        <translation>モブは標的の隣で待つ</translation>
    </message>
    <message>
        <source>A mob next to its target stays there. Otherwise it has to move on.</source>
        <translation>標的の隣にいるモブはそこにとどまります。オフなら必ず動きます。</translation>
    </message>
    <message>
        <source>Enemies block each other</source>
        <translation>敵同士は通れない</translation>
    </message>
    <message>
        <source>A mob cannot walk through one of the other colour.</source>
        <translation>モブは反対の色のモブを通り抜けられません。</translation>
    </message>
    <message>
        <source>Far mobs sleep</source>
        <translation>遠くのモブは眠る</translation>
    </message>
    <message>
        <source>Only the mobs in the active rows move.</source>
        <translation>活動範囲の行にいるモブだけが動きます。</translation>
    </message>
    <message>
        <source>Active rows</source>
        <translation>活動範囲</translation>
    </message>
    <message>
        <source>How many rows above and below you are awake, if far mobs sleep.</source>
        <translation>遠くのモブが眠る場合に、モブが起きている上下の行数です。</translation>
    </message>
    <message>
        <source>Contact cancels</source>
        <translation>接触で相殺</translation>
    </message>
    <message>
        <source>Neighbouring mobs of opposite colours cancel, if either stands on a blank.</source>
        <translation>隣り合う反対の色のモブは、どちらかが無地の上なら相殺します。</translation>
    </message>
    <message>
        <source>A group of mobs with no liberty turns into tiles.</source>
        <translation>呼吸点のないモブの一団はタイルになります。</translation>
    </message>
    <message>
        <source>Bonus on a blank</source>
        <translation>無地のボーナス</translation>
    </message>
    <message>
        <source>What a mob captured on a blank gains. Only 0 conserves energy.</source>
        <translation>無地の上で捕獲されたモブに加わる値です。0のときだけエネルギーが保存されます。</translation>
    </message>
    <message>
        <source>Boxed in is dead</source>
        <translation>囲まれたら死亡</translation>
    </message>
    <message>
        <source>You lose when you are gray and cannot leave your cell.</source>
        <translation>灰色でマスから出られなくなると負けです。</translation>
    </message>
    <message>
        <source>Stuck is dead</source>
        <translation>手詰まりは死亡</translation>
    </message>
    <message>
        <source>You lose when you hold a colour and have no legal move.</source>
        <translation>色を持っていて打つ手がなくなると負けです。</translation>
    </message>
    <message>
        <source>The columns of a new board.</source>
        <translation>新しい盤面の列数です。</translation>
    </message>
    <message>
        <source>The rows of a new board.</source>
        <translation>新しい盤面の行数です。</translation>
    </message>
    <message>
        <source>Start column</source>
        <translation>開始列</translation>
    </message>
    <message>
        <source>Where you start, from 0 at the left.</source>
        <translation>左端を0とした開始位置です。</translation>
    </message>
    <message>
        <source>Start row</source>
        <translation>開始行</translation>
    </message>
    <message>
        <source>Where you start, from 0 at the top.</source>
        <translation>上端を0とした開始位置です。</translation>
    </message>
    <message>
        <source>The share of tiles that have no colour.</source>
        <translation>色のないタイルの割合（%）です。</translation>
    </message>
    <message>
        <source>The share of the colours that is red and not green.</source>
        <translation>色付きのうち、緑ではなく赤になる割合（%）です。</translation>
    </message>
    <message>
        <source>The share of cells that are walls.</source>
        <translation>壁になるマスの割合（%）です。</translation>
    </message>
    <message>
        <source>Tallest stack</source>
        <translation>最大スタック</translation>
    </message>
    <message>
        <source>Coloured tiles are worth from 1 up to this.</source>
        <translation>色付きタイルの値は、1からこの値までになります。</translation>
    </message>
    <message>
        <source>Mobs at the start</source>
        <translation>開始時のモブ数</translation>
    </message>
    <message>
        <source>They stand outside your row and column, as many as fit.</source>
        <translation>あなたの行と列を避けて、置けるだけ置かれます。</translation>
    </message>
    <message>
        <source>Largest mob</source>
        <translation>最大のモブ</translation>
    </message>
    <message>
        <source>Those mobs have sizes from 1 up to this.</source>
        <translation>そのモブのサイズは、1からこの値までになります。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>Steps, trades and captures can be heard.</source>
        <translation>移動、交換、捕獲で音が鳴ります。</translation>
    </message>
    <message>
        <source>Eased motion</source>
        <translation>滑らかな動き</translation>
    </message>
    <message>
        <source>Pieces glide from cell to cell. Otherwise they jump.</source>
        <translation>駒がマスからマスへ滑らかに動きます。オフなら瞬時に移ります。</translation>
    </message>
    <message>
        <source>Sparks on stacks</source>
        <translation>スタックの火花</translation>
    </message>
    <message>
        <source>Tall stacks shed particles.</source>
        <translation>高いスタックから粒子が舞います。</translation>
    </message>
    <message>
        <source>Stack display</source>
        <translation>スタック表示</translation>
    </message>
    <message>
        <source>What you hold is drawn beside the board, unit by unit.</source>
        <translation>手持ちを盤面の横に1個ずつ表示します。</translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation>%1～%2の整数である必要があります</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>次のいずれかである必要があります: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Trading</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>弾</translation>
    </message>
    <message>
        <source>Capture and death</source>
        <translation>捕獲と死亡</translation>
    </message>
    <message>
        <source>New boards</source>
        <translation>新しい盤面</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>表示と音</translation>
    </message>
    <message>
        <source>The start lies outside a new board, so the nearest cell is used.</source>
        <translation>開始位置が新しい盤面の外にあるため、最も近いマスを使います。</translation>
    </message>
    <message>
        <source>A new board has no room for that many mobs.</source>
        <translation>新しい盤面には、その数のモブを置く場所がありません。</translation>
    </message>
    <message>
        <source>You trade only when you stay, but there is no pick-up without moving: gray can never take a colour.</source>
        <translation>とどまった時しか交換できないのに、動かないと拾えません。灰色は決して色を取れません。</translation>
    </message>
    <message>
        <source>A drop leaves you gray on the tile you laid, and gray stops on colour: every drop is fatal.</source>
        <translation>手放すと置いたタイルの上で灰色になり、灰色は色で止まります。手放すたびに死んでしまいます。</translation>
    </message>
    <message>
        <source>Holding even one unit, you cannot walk at all.</source>
        <translation>1個持つだけで、まったく歩けなくなります。</translation>
    </message>
    <message>
        <source>is not a game of Interloper</source>
        <translation>Interloperのゲームではありません</translation>
    </message>
    <message>
        <source>A seed is a whole number such as 48213, or a code such as 48213/74ac27e.</source>
        <translation>シードは 48213 のような整数か、48213/74ac27e のようなコードです。</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>そこへ移動</translation>
    </message>
    <message>
        <source>Turn the aim</source>
        <translation>狙いを変える</translation>
    </message>
    <message>
        <source>Ask for a hint</source>
        <translation>ヒントを見る</translation>
    </message>
    <message>
        <source>Foresee the mobs&apos; moves</source>
        <translation>モブの動きを予測</translation>
    </message>
    <message>
        <source>Other colours</source>
        <translation>配色を変更</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Copy seed</source>
        <translation>シードをコピー</translation>
    </message>
    <message>
        <source>Read the position aloud</source>
        <translation>局面を読み上げ</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Foresee</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Turns (par %1)</source>
        <translation>ターン(パー%1)</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>ターン</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深さ</translation>
    </message>
    <message>
        <source>Tiles right</source>
        <translation>一致タイル</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>シード %1</translation>
    </message>
    <message>
        <source>Holding %1 %2</source>
        <translation>%2を%1個所持</translation>
    </message>
    <message>
        <source>Vulnerable</source>
        <translation>無防備</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>This move</source>
        <translation>この手</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Now choose a side of the cell to fire at, or the cell again to go.</source>
        <translation>隣のマスを選んで狙うか、同じマスをもう一度選んで移動します。</translation>
    </message>
    <message>
        <source>Tap an outlined cell to plan a move, or a mob to read it.</source>
        <translation>枠付きのマスをタップで手を検討、モブをタップで情報を表示します。</translation>
    </message>
    <message>
        <source>Choose an outlined cell with the arrows or the mouse. Point at a mob to read it.</source>
        <translation>矢印キーかマウスで枠付きのマスを選びます。モブを指すと情報が出ます。</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1P</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Undo takes the move back.</source>
        <translation>「戻す」で1手戻せます。</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>Choose a cell</source>
        <translation>マスを選ぶ</translation>
    </message>
    <message>
        <source>Mouse, touch</source>
        <translation>マウス、タッチ</translation>
    </message>
    <message>
        <source>A cell, then a side of it</source>
        <translation>マス、次にその隣</translation>
    </message>
    <message>
        <source>Stop on a colour to take it. That also fires a mob of the other colour.</source>
        <translation>色の上で止まると色を拾い、反対の色のモブを撃ちます。</translation>
    </message>
    <message>
        <source>In a colour you slip through its mobs. Each stop on a blank fires one unit; opposites cancel.</source>
        <translation>同じ色のモブは通り抜けられます。無地で止まるたび1個撃ち、反対の色と相殺します。</translation>
    </message>
    <message>
        <source>Mobs with no free cell beside them are captured, and turn into tiles.</source>
        <translation>隣に空きマスのないモブは捕獲され、タイルになります。</translation>
    </message>
    <message>
        <source>The game was not saved. %1</source>
        <translation>セーブできませんでした。%1</translation>
    </message>
    <message>
        <source>Last %1 · Best %2</source>
        <translation>前回 %1 · ベスト %2</translation>
    </message>
    <message>
        <source>%1 of 3 stars</source>
        <translation>星 %1/3</translation>
    </message>
    <message>
        <source>Player %1 Wins</source>
        <translation>%1Pの勝利</translation>
    </message>
    <message>
        <source>A Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>You Won</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>End of the Replay</source>
        <translation>リプレイ終了</translation>
    </message>
    <message>
        <source>Game Ended</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>You Won, Under Par</source>
        <translation>アンダーパーで勝利</translation>
    </message>
    <message>
        <source>You Won, on Par</source>
        <translation>パーで勝利</translation>
    </message>
    <message>
        <source>Looking for a way…</source>
        <translation>手を探しています…</translation>
    </message>
    <message numerus="yes">
        <source>The move under the cursor leads to a win in %n turn(s).</source>
        <translation>
            <numerusform>カーソルの手なら、%nターンで勝てます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is in sight yet, but the move under the cursor leads furthest.</source>
        <translation>勝ち筋はまだ見えませんが、カーソルの手が最も先へ進めます。</translation>
    </message>
    <message>
        <source>There is no win from here. Undo, or restart.</source>
        <translation>ここからは勝てません。戻すか、やり直しましょう。</translation>
    </message>
    <message>
        <source>Copied. Whoever puts %1 in the Seed box of the Maps page gets this board.</source>
        <translation>コピーしました。マップ画面のシード欄に %1 を入れると、この盤面になります。</translation>
    </message>
    <message>
        <source>up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>The %1 mob grows to %2</source>
        <translation>%1のモブが%2に成長</translation>
    </message>
    <message>
        <source>The %1 mob vanishes</source>
        <translation>%1のモブが消滅</translation>
    </message>
    <message>
        <source>The %1 mob shrinks to %2</source>
        <translation>%1のモブが%2に縮小</translation>
    </message>
    <message>
        <source>It becomes a new mob</source>
        <translation>新しいモブになる</translation>
    </message>
    <message>
        <source>Pick up %1 %2</source>
        <translation>%2を%1個拾う</translation>
    </message>
    <message>
        <source>Lay down %1 %2</source>
        <translation>%2を%1個置く</translation>
    </message>
    <message>
        <source>Spend your last %1</source>
        <translation>最後の%1を使う</translation>
    </message>
    <message>
        <source>Spend 1 %1</source>
        <translation>%1を1個使う</translation>
    </message>
    <message>
        <source>Fire %1 to %2 sides</source>
        <translation>%1を%2方向へ撃つ</translation>
    </message>
    <message>
        <source>Fire %1 %2, %3</source>
        <translation>%3へ%2を%1個撃つ</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>端</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>無地</translation>
    </message>
    <message>
        <source>%1 tile worth %2</source>
        <translation>値%2の%1タイル</translation>
    </message>
    <message>
        <source>%1 mob of size %2</source>
        <translation>サイズ%2の%1のモブ</translation>
    </message>
    <message>
        <source>your rival</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>you</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>should be blank</source>
        <translation>目標は無地</translation>
    </message>
    <message>
        <source>should be %1</source>
        <translation>目標は%1</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3.</source>
        <translation>%1列、%2行: %3。</translation>
    </message>
    <message>
        <source>You are gray.</source>
        <translation>あなたは灰色です。</translation>
    </message>
    <message>
        <source>You hold %1 %2.</source>
        <translation>%2を%1個持っています。</translation>
    </message>
    <message>
        <source>Player %1 to move. %2</source>
        <translation>%1Pの番です。%2</translation>
    </message>
    <message>
        <source>%1 %2 picked up</source>
        <translation>%2を%1個取得</translation>
    </message>
    <message>
        <source>%1 %2 laid down</source>
        <translation>%2を%1個設置</translation>
    </message>
    <message>
        <source>%1 %2 fired</source>
        <translation>%2を%1個発射</translation>
    </message>
    <message>
        <source>%1 %2 lost for want of room</source>
        <translation>場所がなく%2が%1個消失</translation>
    </message>
    <message>
        <source>%1 %2 spawned</source>
        <translation>%2が%1個出現</translation>
    </message>
    <message>
        <source>%1 %2 cancelled by a shot</source>
        <translation>弾で%2を%1個相殺</translation>
    </message>
    <message>
        <source>%1 %2 cancelled by contact</source>
        <translation>接触で%2を%1個相殺</translation>
    </message>
    <message>
        <source>%1 %2 captured</source>
        <translation>%2を%1個捕獲</translation>
    </message>
    <message>
        <source>%1 %2 added by a blank</source>
        <translation>無地で%2が%1個増加</translation>
    </message>
    <message>
        <source>Reach the bottom row</source>
        <translation>最下段に到達</translation>
    </message>
    <message>
        <source>Reach a flag</source>
        <translation>旗に到達</translation>
    </message>
    <message>
        <source>Match the marked tiles</source>
        <translation>印のタイルをそろえる</translation>
    </message>
    <message>
        <source>Clear all the mobs</source>
        <translation>モブを全滅させる</translation>
    </message>
    <message>
        <source>Play freely</source>
        <translation>自由にプレイ</translation>
    </message>
    <message>
        <source>You were surrounded while gray.</source>
        <translation>灰色のまま囲まれました。</translation>
    </message>
    <message>
        <source>You had no legal move left.</source>
        <translation>打つ手がなくなりました。</translation>
    </message>
    <message>
        <source>You ran out of turns.</source>
        <translation>ターンが尽きました。</translation>
    </message>
    <message>
        <source>Every mob hunts you, and you die if you are boxed in.</source>
        <translation>全モブに狙われ、囲まれると死にます。</translation>
    </message>
    <message>
        <source>Every mob hunts you.</source>
        <translation>全モブに狙われます。</translation>
    </message>
    <message>
        <source>Step on a colour to take it.</source>
        <translation>色を踏むと拾えます。</translation>
    </message>
    <message>
        <source>Stay on a colour to take it.</source>
        <translation>色の上にとどまると拾えます。</translation>
    </message>
    <message>
        <source>You pass through %1 mobs; %2 blocks you.</source>
        <translation>%1のモブは通れ、%2には阻まれます。</translation>
    </message>
    <message>
        <source>The %1 mobs leave you be; %2 hunts you.</source>
        <translation>%1のモブは襲わず、%2が狙ってきます。</translation>
    </message>
    <message>
        <source>A stop on a blank lays it all down.</source>
        <translation>無地で止まると全部置きます。</translation>
    </message>
    <message>
        <source>Each stop on a blank spends 1.</source>
        <translation>無地で止まるたび1個使います。</translation>
    </message>
    <message>
        <source>Stay on a blank to drop.</source>
        <translation>無地にとどまると手放します。</translation>
    </message>
    <message>
        <source>Your walk: %1.</source>
        <translation>歩数: %1。</translation>
    </message>
    <message>
        <source>No move is legal: undo or restart</source>
        <translation>打つ手なし: 戻すか、やり直し</translation>
    </message>
    <message>
        <source>Stay here</source>
        <translation>とどまる</translation>
    </message>
    <message>
        <source>Walk 1 step</source>
        <translation>1歩進む</translation>
    </message>
    <message>
        <source>Walk %1 steps</source>
        <translation>%1歩進む</translation>
    </message>
    <message>
        <source>This move wins</source>
        <translation>この手で勝利</translation>
    </message>
    <message>
        <source>This move loses</source>
        <translation>この手で敗北</translation>
    </message>
    <message>
        <source>Mobs captured: %1</source>
        <translation>捕獲するモブ: %1</translation>
    </message>
    <message>
        <source>Up: %1. Right: %2. Down: %3. Left: %4.</source>
        <translation>上: %1。右: %2。下: %3。左: %4。</translation>
    </message>
    <message>
        <source>The board is %1 by %2.</source>
        <translation>盤面は%1×%2です。</translation>
    </message>
    <message>
        <source>Turn %1.</source>
        <translation>ターン%1。</translation>
    </message>
    <message>
        <source>Mobs that moved: %1.</source>
        <translation>動いたモブ: %1。</translation>
    </message>
    <message>
        <source>It hunts you on sight.</source>
        <translation>見つかると追われます。</translation>
    </message>
    <message>
        <source>It ignores you.</source>
        <translation>あなたを無視します。</translation>
    </message>
    <message>
        <source>It takes you for a friend.</source>
        <translation>仲間だと思われています。</translation>
    </message>
    <message>
        <source>Size %1: walks %2, sees %3.</source>
        <translation>サイズ%1: 歩数%2、視界%3。</translation>
    </message>
    <message>
        <source>&quot;to&quot; must be a cell, as [x, y]</source>
        <translation>&quot;to&quot; は [x, y] 形式のマスである必要があります</translation>
    </message>
    <message>
        <source>&quot;aim&quot; must be one of: %1</source>
        <translation>&quot;aim&quot; は次のいずれかである必要があります: %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>ターン%1</translation>
    </message>
    <message>
        <source>illegal move: %1</source>
        <translation>反則手: %1</translation>
    </message>
    <message>
        <source>The map has no goal.</source>
        <translation>マップに目標がありません。</translation>
    </message>
    <message>
        <source>Walls cut the start off from the goal.</source>
        <translation>スタートとゴールが壁で隔てられています。</translation>
    </message>
    <message>
        <source>The pattern wants a colour on the wall at %1.</source>
        <translation>パターンが %1 の壁に色を指定しています。</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation>探索が時間切れになりました。</translation>
    </message>
    <message>
        <source>The search filled its %1 MiB of memory.</source>
        <translation>探索がメモリ%1 MiBを使い切りました。</translation>
    </message>
    <message>
        <source>No way of playing wins within the turn limit.</source>
        <translation>ターン制限内に勝つ方法はありません。</translation>
    </message>
    <message>
        <source>No way of playing wins.</source>
        <translation>勝つ方法はありません。</translation>
    </message>
    <message>
        <source>The board is too large to search: the limit is %1 cells.</source>
        <translation>盤面が大きすぎて探索できません。上限は%1マスです。</translation>
    </message>
    <message>
        <source>there is no state &quot;%1&quot;; the states are: %2</source>
        <translation>状態「%1」はありません。存在する状態: %2</translation>
    </message>
    <message>
        <source>an enemy needs from 1 to %1 states</source>
        <translation>敵には1～%1個の状態が必要です</translation>
    </message>
    <message>
        <source>another state is already called &quot;%1&quot;</source>
        <translation>「%1」という状態はすでにあります</translation>
    </message>
    <message>
        <source>this enemy file is missing</source>
        <translation>この敵ファイルが見つかりません</translation>
    </message>
    <message>
        <source>the mask of frame %1 is damaged</source>
        <translation>フレーム%1のマスクが破損しています</translation>
    </message>
    <message>
        <source>needs one mask for each of 1 to %1 frames</source>
        <translation>1～%1個のフレームそれぞれにマスクが必要です</translation>
    </message>
    <message>
        <source>needs at least one animation</source>
        <translation>アニメーションが1つ以上必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is &quot;%2&quot;, but must be %3.</source>
        <translation>&quot;%1&quot; の値「%2」は無効です。有効な値は、%3。</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1～%2の数値</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true か false</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>次のいずれか: %1</translation>
    </message>
    <message>
        <source>what it sets off is no longer there.</source>
        <translation>作動させる対象がもうありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a step, and is left out.</source>
        <translation>「%1」は手順ではないため、除外します。</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1（%2, %3）</translation>
    </message>
    <message>
        <source>what it spawns</source>
        <translation>出現させる敵</translation>
    </message>
    <message>
        <source>Level settings: %1</source>
        <translation>ステージ設定: %1</translation>
    </message>
    <message>
        <source>is not a Knight&apos;s Run level: its &quot;game&quot; is &quot;%1&quot;</source>
        <translation>Knight&apos;s Runのステージではありません。&quot;game&quot; が &quot;%1&quot; です</translation>
    </message>
    <message>
        <source>There is no start. Place one, or she begins on the leftmost ground.</source>
        <translation>スタートがありません。配置しないと、騎士は左端の地面から始めます。</translation>
    </message>
    <message>
        <source>it is inside a wall.</source>
        <translation>壁の中にあります。</translation>
    </message>
    <message>
        <source>only the first start counts.</source>
        <translation>有効なのは最初のスタートだけです。</translation>
    </message>
    <message>
        <source>it sets off nothing.</source>
        <translation>何も作動させません。</translation>
    </message>
    <message>
        <source>it has no enemies to send.</source>
        <translation>出現させる敵がいません。</translation>
    </message>
    <message>
        <source>there is no key, and nothing sets it off.</source>
        <translation>鍵がなく、作動させるものもありません。</translation>
    </message>
    <message>
        <source>The goal is to defeat the boss, but no enemy here is a boss.</source>
        <translation>目標はボスの撃破ですが、ボスがいません。</translation>
    </message>
    <message>
        <source>The goal is a score, but the score needed is 0.</source>
        <translation>目標はスコアですが、必要スコアが0です。</translation>
    </message>
    <message>
        <source>The goal needs %1 points, but the enemies and gems give at most %2.</source>
        <translation>目標には%1点必要ですが、敵と宝石で得られるのは最大%2点です。</translation>
    </message>
    <message>
        <source>There is no exit. Place one, or choose another goal.</source>
        <translation>出口がありません。配置するか、別の目標を選んでください。</translation>
    </message>
    <message>
        <source>it cannot be reached: it is walled off, or too high.</source>
        <translation>壁で隔てられているか高すぎて、到達できません。</translation>
    </message>
    <message>
        <source>Sets off</source>
        <translation>作動対象</translation>
    </message>
    <message>
        <source>As its kind</source>
        <translation>種類の既定値</translation>
    </message>
    <message>
        <source>Starts facing right</source>
        <translation>右向きで開始</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>ペース</translation>
    </message>
    <message>
        <source>Scales its speeds and rhythms.</source>
        <translation>速度と周期に掛ける倍率です。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>When it is beaten.</source>
        <translation>倒されたときに作動します。</translation>
    </message>
    <message>
        <source>Each wave is one of these.</source>
        <translation>各ウェーブはこの中から選ばれます。</translation>
    </message>
    <message>
        <source>Wave size</source>
        <translation>敵の数</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>ウェーブ数</translation>
    </message>
    <message>
        <source>No end</source>
        <translation>無限</translation>
    </message>
    <message>
        <source>Changes every</source>
        <translation>切替間隔</translation>
    </message>
    <message>
        <source>Draws other enemies from its list, and gets faster.</source>
        <translation>一覧から別の敵を選び、速くなります。</translation>
    </message>
    <message>
        <source>Waits until a wave is beaten</source>
        <translation>ウェーブの全滅を待つ</translation>
    </message>
    <message>
        <source>Enters at the view&apos;s right edge</source>
        <translation>画面の右端から出現</translation>
    </message>
    <message>
        <source>At this spawner&apos;s heights, wherever the knight is.</source>
        <translation>騎士の位置によらず、このスポナーの高さに現れます。</translation>
    </message>
    <message>
        <source>Only while the level scrolls</source>
        <translation>スクロール中のみ</translation>
    </message>
    <message>
        <source>When its last wave is beaten.</source>
        <translation>最後のウェーブが倒されたときに作動します。</translation>
    </message>
    <message>
        <source>The score that earns it.</source>
        <translation>獲得に必要なスコアです。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Reach the exit</source>
        <translation>出口に到達</translation>
    </message>
    <message>
        <source>Reach a score</source>
        <translation>スコア達成</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生き残る</translation>
    </message>
    <message>
        <source>Defeat the boss</source>
        <translation>ボスを倒す</translation>
    </message>
    <message>
        <source>Score needed</source>
        <translation>必要スコア</translation>
    </message>
    <message>
        <source>To reach, or to have at the end of a survival.</source>
        <translation>達成すべきスコア、または生き残った時点で必要なスコアです。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Night wood</source>
        <translation>夜の森</translation>
    </message>
    <message>
        <source>Crystal caves</source>
        <translation>水晶の洞窟</translation>
    </message>
    <message>
        <source>Dawn ruins</source>
        <translation>暁の廃墟</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Classic has a huge jump and hits by boxes.</source>
        <translation>クラシックは大ジャンプで、当たり判定が四角形です。</translation>
    </message>
    <message>
        <source>Scrolls at</source>
        <translation>スクロール</translation>
    </message>
    <message>
        <source>Moves freely</source>
        <translation>自由に移動</translation>
    </message>
    <message>
        <source>The ground repeats for ever</source>
        <translation>地面を無限に繰り返す</translation>
    </message>
    <message>
        <source>Bronze</source>
        <translation>銅</translation>
    </message>
    <message>
        <source>Silver</source>
        <translation>銀</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Where the knight begins.</source>
        <translation>騎士の開始位置です。</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>中間地点</translation>
    </message>
    <message>
        <source>She returns here after a fall.</source>
        <translation>落下すると、騎士はここに戻ります。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Wins a level whose goal is the exit.</source>
        <translation>目標が出口のステージは、ここでクリアです。</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Gives back a lost heart.</source>
        <translation>ハートを1つ回復します。</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Worth a point.</source>
        <translation>1点になります。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Opens one door.</source>
        <translation>扉を1つ開けます。</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Opens to a key, unless something else sets it off.</source>
        <translation>作動させるものがほかになければ、鍵で開きます。</translation>
    </message>
    <message>
        <source>Starts open</source>
        <translation>開いて開始</translation>
    </message>
    <message>
        <source>Then setting it off shuts it.</source>
        <translation>この場合、作動すると閉まります。</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Shows its text when she is near.</source>
        <translation>騎士が近づくと文章を表示します。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>動く床</translation>
    </message>
    <message>
        <source>Travels along its path.</source>
        <translation>パスに沿って動きます。</translation>
    </message>
    <message>
        <source>Wakes as the view nears it, or when it is set off.</source>
        <translation>画面が近づくか、作動させると動き出します。</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>スポナー</translation>
    </message>
    <message>
        <source>Sends waves of enemies from inside its area.</source>
        <translation>範囲内から敵のウェーブを送り出します。</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>トリガー</translation>
    </message>
    <message>
        <source>When she enters it.</source>
        <translation>騎士が入ったときに作動します。</translation>
    </message>
    <message>
        <source>Plays when she enters it, or when it is set off.</source>
        <translation>騎士が入るか、作動させると再生されます。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>When it ends.</source>
        <translation>終了したときに作動します。</translation>
    </message>
    <message>
        <source>The collision &quot;%1&quot; is not one of: %2.</source>
        <translation>当たり判定「%1」は次のどれでもありません: %2。</translation>
    </message>
    <message>
        <source>A level is limited to 4096 × 4096 cells in all, and %1 on a side.</source>
        <translation>ステージの上限は合計4096 × 4096マス、一辺%1マスです。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>前回</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Jump, climb</source>
        <translation>ジャンプ・登る</translation>
    </message>
    <message>
        <source>Crouch</source>
        <translation>しゃがむ</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Show hit boxes</source>
        <translation>当たり判定を表示</translation>
    </message>
    <message>
        <source>Show your ghost</source>
        <translation>ゴーストを表示</translation>
    </message>
    <message>
        <source>two players</source>
        <translation>2人プレイ</translation>
    </message>
    <message>
        <source>Press a key to go on from here</source>
        <translation>キーを押すとここから再開</translation>
    </message>
    <message>
        <source>From the Checkpoint</source>
        <translation>中間地点から</translation>
    </message>
    <message>
        <source>Hearts: %1.</source>
        <translation>ハート: %1。</translation>
    </message>
    <message>
        <source>Score: %1.</source>
        <translation>スコア: %1。</translation>
    </message>
    <message>
        <source>The Replay Ends</source>
        <translation>リプレイ終了</translation>
    </message>
    <message>
        <source>The Run Is Over</source>
        <translation>冒険の終わり</translation>
    </message>
    <message>
        <source>You Lost</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>%1 within %2 seconds</source>
        <translation>%2秒以内に%1</translation>
    </message>
    <message>
        <source>Score %1 points</source>
        <translation>%1点を獲得せよ</translation>
    </message>
    <message>
        <source>Score all you can before your hearts run out</source>
        <translation>ハートが尽きるまで得点を稼げ</translation>
    </message>
    <message>
        <source>Survive %1 seconds and score %2 points</source>
        <translation>%1秒生き残り、%2点を獲得せよ</translation>
    </message>
    <message>
        <source>Survive %1 seconds</source>
        <translation>%1秒生き残れ</translation>
    </message>
    <message>
        <source>%1% speed</source>
        <translation>速度%1%</translation>
    </message>
    <message>
        <source>Strike an enemy for a point. One press is one swing, so time it.</source>
        <translation>敵を斬ると1点。1回押すと1振りなので、よく狙いましょう。</translation>
    </message>
    <message>
        <source>An enemy&apos;s touch costs a heart and a point.</source>
        <translation>敵に触れるとハート1つと1点を失います。</translation>
    </message>
    <message>
        <source>Dash to speed the wood up. Crouch to stop it.</source>
        <translation>ダッシュで森が加速し、しゃがむと止まります。</translation>
    </message>
    <message>
        <source>Hold jump to go higher. Dash in the air to go further.</source>
        <translation>ジャンプ長押しで高く、空中ダッシュで遠くへ跳べます。</translation>
    </message>
    <message>
        <source>%1  or swipe</source>
        <translation>%1  / スワイプ</translation>
    </message>
    <message>
        <source>%1  or swipe up</source>
        <translation>%1  / 上スワイプ</translation>
    </message>
    <message>
        <source>%1  or swipe down</source>
        <translation>%1  / 下スワイプ</translation>
    </message>
    <message>
        <source>%1  or tap</source>
        <translation>%1  / タップ</translation>
    </message>
    <message>
        <source>%1  or a long swipe</source>
        <translation>%1  / 長いスワイプ</translation>
    </message>
    <message>
        <source>Drop through a ledge</source>
        <translation>足場から降りる</translation>
    </message>
    <message>
        <source>Hit boxes, your ghost</source>
        <translation>当たり判定、ゴースト</translation>
    </message>
    <message>
        <source>Player 2 moves</source>
        <translation>2Pの移動</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>No hearts left</source>
        <translation>ハート切れ</translation>
    </message>
    <message>
        <source>It takes %1 points</source>
        <translation>%1点が必要</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>chart %1</source>
        <translation>譜面%1</translation>
    </message>
    <message>
        <source>there is no such chart: the song has %1, counted from 0</source>
        <translation>その譜面はありません。この曲の譜面は%1個です（0から数えます）</translation>
    </message>
    <message>
        <source>Step 1 of 2</source>
        <translation>手順 1/2</translation>
    </message>
    <message>
        <source>Step 2 of 2</source>
        <translation>手順 2/2</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>聴く</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Tap Space on every click you hear.</source>
        <translation>クリック音のたびにスペースを押します。</translation>
    </message>
    <message>
        <source>Tap Space as each arrow lines up.</source>
        <translation>矢印が重なるたびにスペースを押します。</translation>
    </message>
    <message>
        <source>Your Offsets</source>
        <translation>測定結果</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>映像</translation>
    </message>
    <message>
        <source>Use These Offsets</source>
        <translation>この補正値を使う</translation>
    </message>
    <message>
        <source>These Offsets Are in Use</source>
        <translation>この補正値を使用中</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>タイミング調整</translation>
    </message>
    <message>
        <source>Speakers and headphones are late. Tap to the clicks by ear alone.</source>
        <translation>スピーカーやヘッドホンには遅延があります。音だけを頼りに押します。</translation>
    </message>
    <message>
        <source>So are screens. Tap to the silent arrows by eye alone.</source>
        <translation>画面にも遅延があります。無音の矢印を目で見て押します。</translation>
    </message>
    <message>
        <source>Space, a lane&apos;s key or touch</source>
        <translation>スペース、レーンキー、タッチ</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>%1 ms early</source>
        <translation>%1 ms 早い</translation>
    </message>
    <message>
        <source>%1 ms late</source>
        <translation>%1 ms 遅い</translation>
    </message>
    <message>
        <source>Unstoppable!</source>
        <translation>止まらない！</translation>
    </message>
    <message>
        <source>On fire!</source>
        <translation>絶好調！</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完璧！</translation>
    </message>
    <message>
        <source>Nice!</source>
        <translation>ナイス！</translation>
    </message>
    <message>
        <source>early</source>
        <translation>早い</translation>
    </message>
    <message>
        <source>late</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Ahead by</source>
        <translation>リード</translation>
    </message>
    <message>
        <source>Behind by</source>
        <translation>ビハインド</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>2人プレイ</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>No fail</source>
        <translation>失敗なし</translation>
    </message>
    <message>
        <source>The Left Player Wins</source>
        <translation>左プレイヤーの勝利</translation>
    </message>
    <message>
        <source>The Right Player Wins</source>
        <translation>右プレイヤーの勝利</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Practice Ended</source>
        <translation>練習終了</translation>
    </message>
    <message>
        <source>Full Combo! Grade %1</source>
        <translation>フルコンボ！ 評価%1</translation>
    </message>
    <message>
        <source>Cleared with Grade %1</source>
        <translation>クリア！ 評価%1</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>最大コンボ</translation>
    </message>
    <message>
        <source>Holds kept</source>
        <translation>ホールド成功</translation>
    </message>
    <message>
        <source>Mines hit</source>
        <translation>地雷ヒット</translation>
    </message>
    <message>
        <source>Life: %1%.</source>
        <translation>ライフ: %1%。</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>オート</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Lap %1</source>
        <translation>%1周目</translation>
    </message>
    <message>
        <source>Last lap %1</source>
        <translation>前の周 %1</translation>
    </message>
    <message>
        <source>Press each arrow as it lines up</source>
        <translation>矢印が重なったら押そう</translation>
    </message>
    <message>
        <source>Fantastic</source>
        <translation>ファンタスティック</translation>
    </message>
    <message>
        <source>Excellent</source>
        <translation>エクセレント</translation>
    </message>
    <message>
        <source>Great</source>
        <translation>グレート</translation>
    </message>
    <message>
        <source>Decent</source>
        <translation>まずまず</translation>
    </message>
    <message>
        <source>Way off</source>
        <translation>大ずれ</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>成功</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>アーケード</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精密</translation>
    </message>
    <message>
        <source>This song has no music.</source>
        <translation>この曲には音楽がありません。</translation>
    </message>
    <message>
        <source>The music file &quot;%1&quot; is missing.</source>
        <translation>音楽ファイル「%1」が見つかりません。</translation>
    </message>
    <message>
        <source>Press a lane&apos;s key just as its arrow meets the fixed one.</source>
        <translation>矢印が枠に重なる瞬間に、そのレーンのキーを押します。</translation>
    </message>
    <message>
        <source>Keep the key down through a smooth hold. Drum on it through a spiky roll.</source>
        <translation>滑らかなホールドは押し続け、ギザギザのロールは連打します。</translation>
    </message>
    <message>
        <source>Keep off a mine as it passes. Let go of the key on a diamond.</source>
        <translation>地雷は押さずに見送ります。ひし形ではキーを離します。</translation>
    </message>
    <message>
        <source>A hit is worth 100. A missed arrow or a stray press costs one of your 20 hearts.</source>
        <translation>ヒットは100点。見逃しや空打ちで、20個のハートが1つ減ります。</translation>
    </message>
    <message>
        <source>The closer you are, the more you score. Misses drain the life bar; stray presses are free.</source>
        <translation>正確なほど高得点です。ミスでライフが減りますが、空打ちでは減りません。</translation>
    </message>
    <message>
        <source>The left player</source>
        <translation>左プレイヤー</translation>
    </message>
    <message>
        <source>The right player</source>
        <translation>右プレイヤー</translation>
    </message>
    <message>
        <source>The four lanes</source>
        <translation>4つのレーン</translation>
    </message>
    <message>
        <source>Touch or click</source>
        <translation>タッチ、クリック</translation>
    </message>
    <message>
        <source>The lane under your finger</source>
        <translation>触れたレーン</translation>
    </message>
    <message>
        <source>Fake regions are lost, so their notes will be judged.</source>
        <translation>フェイク区間が失われ、そのノーツも判定されます。</translation>
    </message>
    <message>
        <source>Scroll factors are lost.</source>
        <translation>スクロール倍率が失われます。</translation>
    </message>
    <message>
        <source>Speed changes are lost.</source>
        <translation>速度変化が失われます。</translation>
    </message>
    <message>
        <source>A chart&apos;s own music is lost.</source>
        <translation>譜面固有の音楽が失われます。</translation>
    </message>
    <message>
        <source>The charts&apos; names and credits are lost; their descriptions are kept.</source>
        <translation>譜面の名前とクレジットが失われます。説明は残ります。</translation>
    </message>
    <message>
        <source>has a chart of more than the limit of %L1 measures</source>
        <translation>上限の%L1小節を超える譜面があります</translation>
    </message>
    <message>
        <source>has a measure of more than the limit of %L1 rows</source>
        <translation>上限の%L1行を超える小節があります</translation>
    </message>
    <message>
        <source>has a chart of more than the limit of %L1 notes</source>
        <translation>上限の%L1ノーツを超える譜面があります</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 measures and list entries</source>
        <translation>小節とリスト項目が上限の%L1個を超えています</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 tags</source>
        <translation>タグが上限の%L1個を超えています</translation>
    </message>
    <message>
        <source>is not a song: it has no simfile tag, such as #TITLE or #NOTES</source>
        <translation>曲ではありません。#TITLE や #NOTES などの譜面ファイルのタグがありません</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>超級</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a chart&apos;s difficulty</comment>
        <translation>編集</translation>
    </message>
    <message>
        <source>%1 has no arrows.</source>
        <translation>%1には矢印がありません。</translation>
    </message>
    <message>
        <source>a hold or roll never ends, so it is not played.</source>
        <translation>ホールドかロールに終点がないため、プレイには出ません。</translation>
    </message>
    <message>
        <source>the end of a hold has no head.</source>
        <translation>ホールドの終点に対応する始点がありません。</translation>
    </message>
    <message>
        <source>three keys are needed at once.</source>
        <translation>3つのキーの同時押しが必要です。</translation>
    </message>
    <message>
        <source>the notes from here on come after the music&apos;s end.</source>
        <translation>ここから先のノーツは音楽の終了後にあります。</translation>
    </message>
    <message>
        <source>The music cannot be played: %1</source>
        <translation>音楽を再生できません: %1</translation>
    </message>
    <message>
        <source>The song has no music yet.</source>
        <translation>この曲にはまだ音楽がありません。</translation>
    </message>
    <message>
        <source>No tempo is given, so 60 BPM is used.</source>
        <translation>テンポの指定がないため、60 BPMを使います。</translation>
    </message>
    <message>
        <source>A tileset cannot be used; its cells are kept. %1</source>
        <translation>使用できないタイルセットがあります。マスは保持されます。%1</translation>
    </message>
    <message>
        <source>A template cannot be used. %1</source>
        <translation>使用できないテンプレートがあります。%1</translation>
    </message>
    <message>
        <source>Layer &quot;%1&quot; has cells whose tile is in no tileset (%2), such as (%3, %4).</source>
        <translation>レイヤー「%1」に、どのタイルセットにもないタイルのマスが%2個あります。例: (%3, %4)</translation>
    </message>
    <message>
        <source>has more cells than its size of %1</source>
        <translation>マスの数がサイズ（%1）を超えています</translation>
    </message>
    <message>
        <source>has %1 cells where its size needs %2</source>
        <translation>サイズには%2マス必要ですが、%1マスあります</translation>
    </message>
    <message>
        <source>cell (%1, %2) is not a tile number</source>
        <translation>マス (%1, %2) がタイル番号ではありません</translation>
    </message>
    <message>
        <source>its compressed cells are damaged</source>
        <translation>圧縮されたマスのデータが破損しています</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not a number</source>
        <translation>%1 の「%2」は数値ではありません</translation>
    </message>
    <message>
        <source>%1 %2 is too large</source>
        <translation>%1 の %2 は大きすぎます</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 がありません</translation>
    </message>
    <message>
        <source>%1 is %2, but must be a whole number from %3 to %4</source>
        <translation>%1 は %2 ですが、%3～%4の整数である必要があります</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; must be 0 or 1</source>
        <translation>%1 の「%2」は0か1である必要があります</translation>
    </message>
    <message>
        <source>has more than the limit of %1 properties</source>
        <translation>プロパティが上限の%1個を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; inside &quot;%2&quot; is unknown, and a save will leave it out.</source>
        <translation>&quot;%2&quot; 内の &quot;%1&quot; は不明なため、保存時に省かれます。</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; is not one of: %3</source>
        <translation>%1 の「%2」は次のどれでもありません: %3</translation>
    </message>
    <message>
        <source>has more than the limit of %1 elements</source>
        <translation>要素が上限の%1個を超えています</translation>
    </message>
    <message>
        <source>nested deeper than the limit of 64 groups or %1 elements</source>
        <translation>入れ子が上限（グループ64階層、要素%1階層）を超えています</translation>
    </message>
    <message>
        <source>%1 × %2 cells is over the limit of %3 in a layer</source>
        <translation>%1 × %2マスは、レイヤーの上限%3マスを超えています</translation>
    </message>
    <message>
        <source>the encoding &quot;%1&quot; is unknown</source>
        <translation>エンコード「%1」は不明です</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; is unknown</source>
        <translation>圧縮形式「%1」は不明です</translation>
    </message>
    <message>
        <source>has more than the limit of %1 tilesets</source>
        <translation>タイルセットが上限の%1個を超えています</translation>
    </message>
    <message>
        <source>its orientation is %1, and only orthogonal maps can be opened</source>
        <translation>向きが %1 です。開けるのは orthogonal（直交）のマップだけです</translation>
    </message>
    <message>
        <source>is past the limit of %1 layers</source>
        <translation>レイヤーが上限の%1個を超えています</translation>
    </message>
    <message>
        <source>nested deeper than the limit of %1 groups</source>
        <translation>グループの入れ子が上限の%1階層を超えています</translation>
    </message>
    <message>
        <source>has no cell data</source>
        <translation>マスのデータがありません</translation>
    </message>
    <message>
        <source>has no object</source>
        <translation>オブジェクトがありません</translation>
    </message>
    <message>
        <source>its layers hold more than the limit of %1 cells</source>
        <translation>レイヤーのマスの合計が上限の%1個を超えています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point</source>
        <translation>「%1」は点ではありません</translation>
    </message>
    <message>
        <source>is not a Tiled file</source>
        <translation>Tiledのファイルではありません</translation>
    </message>
    <message>
        <source>is a Tiled %1, not a %2</source>
        <translation>Tiledの %2 ではなく %1 です</translation>
    </message>
    <message>
        <source>is not a Tiled %1</source>
        <translation>Tiledの %1 ではありません</translation>
    </message>
    <message>
        <source>wangid &quot;%1&quot; must be eight of the set&apos;s colours</source>
        <translation>wangid &quot;%1&quot; は、セット内の色8個である必要があります</translation>
    </message>
    <message>
        <source>has more than the limit of %1 attributes</source>
        <translation>属性が上限の%1個を超えています</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>正しいXMLではありません: %1</translation>
    </message>
    <message>
        <source>declares XML entities or defaults of its own, and the limit is none</source>
        <translation>独自のXMLエンティティや既定値を宣言していますが、これらは使用できません</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>配置物</translation>
    </message>
    <message>
        <source>Take turns. The first to the goal wins, and so does the last one standing. You block each other, and a mob moves after whoever is nearer to it.</source>
        <translation>交互に動きます。先にゴールした方、または最後まで残った方の勝ちです。互いに道をふさぎ、モブは近い方のプレイヤーの後に動きます。</translation>
    </message>
    <message>
        <source>Mobs spawned</source>
        <translation>出現するモブの数</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 lines</source>
        <translation>行数が上限の %L1 行を超えています</translation>
    </message>
    <message>
        <source>Layer &quot;%1&quot; has cells outside the map, and a save will leave them out.</source>
        <translation>レイヤー「%1」にはマップ外のマスがあり、保存時に除かれます。</translation>
    </message>
    <message>
        <source>has more than the limit of %L1 notes in all</source>
        <translation>ノーツの合計が上限の%L1個を超えています</translation>
    </message>
    <message>
        <source>no shot can go north from %1</source>
        <translation>%1 から北へは撃てません</translation>
    </message>
    <message>
        <source>no shot can go east from %1</source>
        <translation>%1 から東へは撃てません</translation>
    </message>
    <message>
        <source>no shot can go south from %1</source>
        <translation>%1 から南へは撃てません</translation>
    </message>
    <message>
        <source>no shot can go west from %1</source>
        <translation>%1 から西へは撃てません</translation>
    </message>
    <message>
        <source>The mob at %1: %2.</source>
        <translation>%1 のモブ: %2。</translation>
    </message>
    <message>
        <source>The start at %1: %2.</source>
        <translation>%1 のスタート: %2。</translation>
    </message>
    <message>
        <source>The goal at %1: %2.</source>
        <translation>%1 のゴール: %2。</translation>
    </message>
    <message>
        <source>The stack at %1: %2.</source>
        <translation>%1 のスタック: %2。</translation>
    </message>
    <message>
        <source>The second start at %1: %2.</source>
        <translation>%1 の第2スタート: %2。</translation>
    </message>
    <message>
        <source>Blank, % of tiles</source>
        <translation>タイル中の無地（%）</translation>
    </message>
    <message>
        <source>Red, % of coloured</source>
        <translation>色付き中の赤（%）</translation>
    </message>
    <message>
        <source>Walls, % of cells</source>
        <translation>全マス中の壁（%）</translation>
    </message>
    <message>
        <source>The finished pattern</source>
        <translation>完成したパターン</translation>
    </message>
    <message>
        <source>The par of %1 cannot be reached: no way of playing wins so soon.</source>
        <translation>パー%1は達成できません。そのターン数で勝つ方法はありません。</translation>
    </message>
    <message>
        <source>is the name of a built-in enemy; choose another</source>
        <translation>内蔵の敵と同じ名前です。別の名前にしてください</translation>
    </message>
    <message>
        <source>The file %1 is missing.</source>
        <translation>ファイル %1 が見つかりません。</translation>
    </message>
    <message numerus="yes">
        <source>Brings back %n note(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>「%1」のノーツを%n個戻します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n note(s) from &quot;%1&quot;</source>
        <translation>
            <numerusform>「%1」からノーツを%n個削除します</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes the settings of &quot;%1&quot;</source>
        <translation>「%1」の設定を変更します</translation>
    </message>
    <message>
        <source>Brings back the chart &quot;%1&quot;</source>
        <translation>譜面「%1」を戻します</translation>
    </message>
    <message>
        <source>Removes the chart &quot;%1&quot;</source>
        <translation>譜面「%1」を削除します</translation>
    </message>
    <message>
        <source>Changes the song&apos;s timing</source>
        <translation>曲のタイミングを変更します</translation>
    </message>
    <message>
        <source>Changes the song&apos;s details</source>
        <translation>曲の情報を変更します</translation>
    </message>
    <message>
        <source>Restoring it:</source>
        <translation>この版に戻すと：</translation>
    </message>
    <message>
        <source>Brings back the layer &quot;%1&quot;</source>
        <translation>レイヤー「%1」を戻します</translation>
    </message>
    <message>
        <source>Removes the layer &quot;%1&quot;</source>
        <translation>レイヤー「%1」を削除します</translation>
    </message>
    <message>
        <source>Changes the size to %1 × %2</source>
        <translation>サイズを%1 × %2に変更します</translation>
    </message>
    <message>
        <source>Changes the tilesets</source>
        <translation>タイルセットを変更します</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n cell(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>「%1」の%nマスを変更します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Brings back %n object(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>「%1」のオブジェクトを%n個戻します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changes %n object(s) in &quot;%1&quot;</source>
        <translation>
            <numerusform>「%1」のオブジェクトを%n個変更します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removes %n object(s) from &quot;%1&quot;</source>
        <translation>
            <numerusform>「%1」からオブジェクトを%n個削除します</numerusform>
        </translation>
    </message>
    <message>
        <source>Rates &quot;%1&quot; at %2, not %3</source>
        <translation>「%1」のレベルを %3 から %2 にします</translation>
    </message>
    <message>
        <source>Sets the tempo to %L1 BPM</source>
        <translation>テンポを %L1 BPM にします</translation>
    </message>
    <message>
        <source>Sets the offset to %L1 s</source>
        <translation>オフセットを %L1 秒にします</translation>
    </message>
    <message>
        <source>Sets the title to &quot;%1&quot;</source>
        <translation>タイトルを「%1」にします</translation>
    </message>
    <message>
        <source>Sets the artist to &quot;%1&quot;</source>
        <translation>アーティストを「%1」にします</translation>
    </message>
    <message>
        <source>Sets the music to &quot;%1&quot;</source>
        <translation>音楽を「%1」にします</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>ファイルを開けません。</translation>
    </message>
    <message>
        <source>The file cannot be opened. For its earlier versions, right-click it in the editors&apos; tree.</source>
        <translation>ファイルを開けません。以前の版は、エディターのツリーでこのファイルを右クリックすると見られます。</translation>
    </message>
    <message>
        <source>The file is damaged now. This version is sound.</source>
        <translation>現在のファイルは壊れています。この版は正常です。</translation>
    </message>
    <message>
        <source>Restoring it (the places are outlined):</source>
        <translation>この版に戻すと（該当箇所は枠で示します）：</translation>
    </message>
    <message>
        <source>This version cannot be read. %1</source>
        <translation>この版は読み込めません。%1</translation>
    </message>
    <message>
        <source>the saved file</source>
        <translation>現在のファイル</translation>
    </message>
    <message>
        <source>never saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved versions of &quot;%1&quot;. Restoring one replaces your unsaved changes, and keeps them in this list.</source>
        <translation>「%1」の保存済みの版です。復元すると未保存の変更は置き換えられますが、この一覧に残ります。</translation>
    </message>
    <message>
        <source>Sets &quot;%1&quot; to &quot;%2&quot;</source>
        <translation>「%1」を「%2」にします</translation>
    </message>
    <message>
        <source>Clears &quot;%1&quot;</source>
        <translation>「%1」を消去します</translation>
    </message>
    <message>
        <source>is a kind of file that cannot be edited (%1)</source>
        <translation>編集できない種類のファイルです（%1）</translation>
    </message>
    <message>
        <source>is a kind of file that cannot be played (%1)</source>
        <translation>プレイできない種類のファイルです（%1）</translation>
    </message>
    <message>
        <source>replaces any file, and keeps the old one under Earlier Versions</source>
        <translation>どのファイルでも置き換え、元のファイルを「以前の版」に残します</translation>
    </message>
    <message>
        <source>Add --force to replace it.</source>
        <translation>置き換えるには --force を付けてください。</translation>
    </message>
    <message>
        <source>is a kind of file in which there is nothing to solve (%1)</source>
        <translation>解くものがない種類のファイルです（%1）</translation>
    </message>
    <message>
        <source>Says what is in a file.</source>
        <translation>ファイルの内容を表示します。</translation>
    </message>
    <message>
        <source>Writes a file in the format of OUT&apos;s extension.</source>
        <translation>OUT の拡張子の形式でファイルを書き出します。</translation>
    </message>
    <message>
        <source>Searches for a way to win.</source>
        <translation>クリアする方法を探します。</translation>
    </message>
    <message>
        <source>the rule set, in a game that has several</source>
        <translation>ルールセット（複数あるゲームの場合）</translation>
    </message>
    <message>
        <source>for a game with chances in it</source>
        <translation>偶然の要素があるゲーム用</translation>
    </message>
    <message>
        <source>which of a file&apos;s charts, counting from 0</source>
        <translation>ファイル内の譜面の番号（0から数えます）</translation>
    </message>
    <message>
        <source>the rule set or scoring, in a game that has several</source>
        <translation>ルールセットまたは採点方式（複数あるゲームの場合）</translation>
    </message>
    <message>
        <source>Opening the file…</source>
        <translation>ファイルを開いています…</translation>
    </message>
    <message>
        <source>holds neither a Tricade project nor a pack for one of its games</source>
        <translation>Tricade のプロジェクトもゲーム用のパックも入っていません</translation>
    </message>
    <message>
        <source>Tricade was stopped while renaming &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>「%1」を「%2」に名前変更している途中で Tricade が終了しました。</translation>
    </message>
    <message>
        <source>The file is there under both names, and all that uses it still works. The rename could not be finished: %1</source>
        <translation>ファイルは両方の名前で存在し、使用しているものはすべて動作します。名前の変更は完了できませんでした: %1</translation>
    </message>
    <message>
        <source>The rename has been finished now, in every file that uses it.</source>
        <translation>使用しているすべてのファイルで、名前の変更を完了しました。</translation>
    </message>
    <message>
        <source>Some unsaved work from an earlier run cannot be read. It stays where it is.</source>
        <translation>以前の未保存の作業に、読み込めないものがあります。元の場所に残してあります。</translation>
    </message>
    <message>
        <source>Tricade was stopped before these were saved. Open them as they were?</source>
        <translation>次の作業を保存する前にTricadeが終了しました。そのときの状態で開きますか？</translation>
    </message>
    <message>
        <source>Cancel keeps them until the next start.</source>
        <translation>キャンセルすると、次回の起動まで残ります。</translation>
    </message>
    <message>
        <source>Discard these changes for good?</source>
        <translation>これらの変更を完全に破棄しますか？</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>Resize the Map…</source>
        <translation>マップのサイズ変更…</translation>
    </message>
    <message>
        <source>The map has no layers. Add one from the Layer menu.</source>
        <translation>レイヤーがありません。「レイヤー」メニューから追加してください。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Parallax X</source>
        <translation>視差X</translation>
    </message>
    <message>
        <source>Parallax Y</source>
        <translation>視差Y</translation>
    </message>
    <message>
        <source>Offset X</source>
        <translation>オフセットX</translation>
    </message>
    <message>
        <source>Offset Y</source>
        <translation>オフセットY</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色合い</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>保存形式</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>横に繰り返す</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>縦に繰り返す</translation>
    </message>
    <message>
        <source>Choose the Image…</source>
        <translation>画像を選択…</translation>
    </message>
    <message>
        <source>Choose one or more tiles in the palette to set how they collide and animate.</source>
        <translation>パレットでタイルを選ぶと、当たり判定とアニメーションを設定できます。</translation>
    </message>
    <message>
        <source>Saving the map also saves these changes, to %1.</source>
        <translation>マップを保存すると、この変更も %1 に保存されます。</translation>
    </message>
    <message>
        <source>Select objects on the map (S) to change them, one or many at once.</source>
        <translation>マップ上のオブジェクトを選択（S）すると、1つずつでもまとめてでも変更できます。</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>オブジェクト%1個</translation>
    </message>
    <message>
        <source>%1 no. %2</source>
        <translation>%1 %2番</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種類</translation>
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
        <translation>回転</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Tile numbers</source>
        <translation>タイル番号</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>表示時間</translation>
    </message>
    <message>
        <source>Animate the First with These</source>
        <translation>先頭タイルのアニメにする</translation>
    </message>
    <message>
        <source>Animate a tile</source>
        <translation>タイルのアニメ設定</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>タイル%1個</translation>
    </message>
    <message>
        <source>Tile %1 of %2</source>
        <translation>%2のタイル%1</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>出現率</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n tile(s)</source>
        <translation>
            <numerusform>%n個のタイルを変更します</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes the terrains</source>
        <translation>地形を変更します</translation>
    </message>
    <message>
        <source>Changes the tileset&apos;s settings</source>
        <translation>タイルセットの設定を変更します</translation>
    </message>
    <message>
        <source>lists more than the limit of %1 files</source>
        <translation>ファイル数が上限の%1個を超えています</translation>
    </message>
    <message>
        <source>%1 has changed since this was recorded, and there is no copy of it as it was</source>
        <translation>%1 は記録後に変更されており、当時のコピーはありません</translation>
    </message>
    <message>
        <source>cannot be deleted: %1</source>
        <translation>削除できません: %1</translation>
    </message>
    <message>
        <source>Show Fewer</source>
        <translation>表示を減らす</translation>
    </message>
    <message>
        <source>Show All %L1 Saved Games</source>
        <translation>%L1件のセーブデータをすべて表示</translation>
    </message>
    <message>
        <source>Delete this saved game?</source>
        <translation>このセーブデータを削除しますか？</translation>
    </message>
    <message numerus="yes">
        <source>It has %n turn(s), and cannot be brought back.</source>
        <translation>
            <numerusform>%nターン進んでいます。元には戻せません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The saved game was not deleted.</source>
        <translation>セーブデータは削除されませんでした。</translation>
    </message>
    <message>
        <source>cannot have a comma in its name, because lists of enemies are divided by commas</source>
        <translation>敵のリストはカンマで区切るため、名前にカンマは使えません</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>The sprite sheet %1 is missing.</source>
        <translation>スプライトシート %1 が見つかりません。</translation>
    </message>
    <message>
        <source>State &quot;%1&quot;: %2</source>
        <translation>状態「%1」: %2</translation>
    </message>
    <message>
        <source>nothing leads to it.</source>
        <translation>ここへの遷移がありません。</translation>
    </message>
    <message>
        <source>it spawns its own kind, which stops only at the cap of %1 enemies.</source>
        <translation>自分と同じ種類を呼ぶため、上限の%1体まで増え続けます。</translation>
    </message>
    <message>
        <source>there is no enemy &quot;%1&quot; to spawn.</source>
        <translation>呼び出す敵「%1」がありません。</translation>
    </message>
    <message>
        <source>Go on from your checkpoint?</source>
        <translation>中間地点から続けますか？</translation>
    </message>
    <message>
        <source>You left this level part of the way through.</source>
        <translation>このステージは途中で中断しています。</translation>
    </message>
    <message>
        <source>is a kind of file that cannot be used here (%1)</source>
        <translation>ここでは使えない種類のファイルです（%1）</translation>
    </message>
    <message>
        <source>is not a kind of file that can be used here, such as: %1</source>
        <translation>ここで使える種類のファイルではありません。使えるもの: %1</translation>
    </message>
    <message>
        <source>is an input, and is not overwritten</source>
        <translation>入力ファイルなので上書きしません</translation>
    </message>
    <message>
        <source>is used by an input, and is not overwritten</source>
        <translation>入力ファイルが使用しているので上書きしません</translation>
    </message>
    <message>
        <source>%1, and is not overwritten</source>
        <translation>%1。上書きしません</translation>
    </message>
    <message>
        <source>is damaged or is another kind of file, and is not overwritten</source>
        <translation>壊れているか別の種類のファイルなので上書きしません</translation>
    </message>
    <message>
        <source>is another kind of file, and is not overwritten</source>
        <translation>別の種類のファイルなので上書きしません</translation>
    </message>
    <message>
        <source>is not overwritten, because it cannot be kept as a version: %1</source>
        <translation>版として残せないため上書きしません: %1</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Zip</source>
        <translation>Zip</translation>
    </message>
    <message>
        <source>is not a PNG picture</source>
        <translation>PNG 画像ではありません</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>The songs are in %1, and in Tap-Tap&apos;s list.</source>
        <translation>曲は %1 に入り、Tap-Tap の一覧にも表示されます。</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Tilesets</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>this map can only become one of: .%1</source>
        <translation>このマップを変換できる形式: .%1</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>was not written. %1 Add --force to write it all the same.</source>
        <translation>書き出しませんでした。%1 それでも書き出すには --force を付けてください。</translation>
    </message>
    <message>
        <source>The zip does not say what encoding its names are in, so this one is a guess. If the names look garbled, choose another.</source>
        <translation>この zip にはファイル名の文字コードが書かれていないため、推測しています。文字化けしている場合は別のものを選んでください。</translation>
    </message>
    <message>
        <source>Western (Windows-1252)</source>
        <translation>西欧 (Windows-1252)</translation>
    </message>
    <message>
        <source>Western (DOS 850)</source>
        <translation>西欧 (DOS 850)</translation>
    </message>
    <message>
        <source>Japanese (Shift-JIS)</source>
        <translation>日本語 (Shift-JIS)</translation>
    </message>
    <message>
        <source>Japanese (EUC-JP)</source>
        <translation>日本語 (EUC-JP)</translation>
    </message>
    <message>
        <source>Korean (949)</source>
        <translation>韓国語 (949)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GBK)</source>
        <translation>簡体字中国語 (GBK)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>繁体字中国語 (Big5)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>キリル文字 (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (DOS 866)</source>
        <translation>キリル文字 (DOS 866)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>キリル文字 (KOI8-R)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>中欧 (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (DOS 852)</source>
        <translation>中欧 (DOS 852)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>バルト諸語 (Windows-1257)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>トルコ語 (Windows-1254)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>ギリシャ語 (Windows-1253)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>ヘブライ語 (Windows-1255)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>アラビア語 (Windows-1256)</translation>
    </message>
    <message>
        <source>Thai (Windows-874)</source>
        <translation>タイ語 (Windows-874)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>ベトナム語 (Windows-1258)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message>
        <source>is %1 sound, which cannot be played. Convert it to Ogg Vorbis or MP3 first, for instance with Audacity.</source>
        <translation>%1 形式の音声は再生できません。先に Audacity などで Ogg Vorbis か MP3 に変換してください。</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>テンキー %1</translation>
    </message>
    <message>
        <source>Axis %1 %2</source>
        <translation>軸 %1 %2</translation>
    </message>
    <message>
        <source>Hat %1 %2</source>
        <translation>ハット %1 %2</translation>
    </message>
    <message>
        <source>The file does not say what encoding its text is in. %1 is a guess.</source>
        <translation>ファイルに文字コードが書かれていません。%1 と推測しています。</translation>
    </message>
    <message>
        <source>Choose the Encoding…</source>
        <translation>文字コードを選ぶ…</translation>
    </message>
    <message>
        <source>cannot hold the new name while its encoding is a guess. Open it, choose the encoding in the problem list, and save it.</source>
        <translation>文字コードが推測のままでは新しい名前を保存できません。ファイルを開き、問題の一覧で文字コードを選んで保存してください。</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 KiB for a .dwi file</source>
        <translation>.dwi ファイルの上限の %1 KiB を超えています</translation>
    </message>
    <message>
        <source>is not a song: it has no .dwi tag, such as #TITLE or #SINGLE</source>
        <translation>曲ではありません。#TITLE や #SINGLE などの .dwi のタグがありません</translation>
    </message>
    <message>
        <source>The music file &quot;%1&quot; is missing, so &quot;%2&quot; plays in its place.</source>
        <translation>音楽ファイル「%1」が見つからないため、代わりに「%2」を再生します。</translation>
    </message>
    <message>
        <source>The song does not name its music, so &quot;%1&quot; plays.</source>
        <translation>曲に音楽ファイルの指定がないため、「%1」を再生します。</translation>
    </message>
    <message>
        <source>a hold or roll has a note inside it, so it is not played.</source>
        <translation>ホールドかロールの途中に別のノートがあるため、プレイされません。</translation>
    </message>
    <message>
        <source>The music file is cut off: it ends after %L1 s.</source>
        <translation>音楽ファイルが途中で切れています。%L1 秒で終わります。</translation>
    </message>
    <message>
        <source>%1 is not the only %2 chart, so it is listed as an Edit.</source>
        <translation>%1 のほかにも %2 の譜面があるため、エディットとして表示されます。</translation>
    </message>
    <message>
        <source>The folder also has &quot;%1&quot;. StepMania plays only one song from a folder.</source>
        <translation>フォルダーに「%1」もあります。StepMania は 1 つのフォルダーから 1 曲しか読み込みません。</translation>
    </message>
    <message>
        <source>The folder also has &quot;%1&quot;, which is played instead of this file.</source>
        <translation>フォルダーに「%1」もあり、このファイルの代わりにそちらがプレイされます。</translation>
    </message>
    <message>
        <source>The encoding of its text is a guess. Edit the song to choose it.</source>
        <translation>文字コードは推測です。曲を編集すると選べます。</translation>
    </message>
    <message>
        <source>The sound is off. %1 turns it on.</source>
        <translation>音はオフです。%1 でオンになります。</translation>
    </message>
    <message>
        <source>The image %1 is damaged, or in a format that cannot be read. Save it as a PNG.</source>
        <translation>画像 %1 は壊れているか、読めない形式です。PNG で保存してください。</translation>
    </message>
    <message>
        <source>An image stored in &quot;%1&quot; is damaged, or in a format that cannot be read.</source>
        <translation>「%1」に埋め込まれた画像は壊れているか、読めない形式です。</translation>
    </message>
    <message>
        <source>Tiles keep their old numbers until they are renumbered in a map&apos;s editor.</source>
        <translation>マップのエディターで番号を振り直すまで、タイルは元の番号のままです。</translation>
    </message>
    <message>
        <source>The image of the tileset &quot;%1&quot; has changed its width: its columns were %2 and are now %3.</source>
        <translation>タイルセット「%1」の画像の幅が変わりました。列の数が %2 から %3 になっています。</translation>
    </message>
    <message>
        <source>The text is now read as %1. Saving makes that permanent.</source>
        <translation>テキストを %1 として読んでいます。保存すると確定します。</translation>
    </message>
    <message>
        <source>It cannot be won. %1</source>
        <translation>クリアできません。%1</translation>
    </message>
    <message>
        <source>Writes a project, and all that it uses, as one .tcgame or .zip.</source>
        <translation>プロジェクトと、それが使うものすべてを 1 つの .tcgame か .zip に書き出します。</translation>
    </message>
    <message>
        <source>--%1 is for one song, level or map, not for a whole game</source>
        <translation>--%1 は曲・ステージ・マップ 1 つに使うもので、ゲーム全体には使えません</translation>
    </message>
    <message>
        <source>Opens the window, on a game, project, zip or file if one is given.</source>
        <translation>ウィンドウを開きます。ゲーム、プロジェクト、zip、ファイルを指定するとそれを開きます。</translation>
    </message>
    <message>
        <source>Plays the file or project, or shows a replay.</source>
        <translation>ファイルやプロジェクトをプレイするか、リプレイを再生します。</translation>
    </message>
    <message>
        <source>&amp;Open It</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル(&amp;T)</translation>
    </message>
    <message>
        <source>In the folder</source>
        <translation>保存先フォルダー</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>コピーしています…</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>%1, to take apart
A whole small game with its own tiles, hero, sky and music.</source>
        <translation>%1 を分解して学ぶ
独自のタイル、主人公、空、音楽がそろった小さなゲームです。</translation>
    </message>
    <message>
        <source>An empty project
Start with nothing, and add songs, levels and maps.</source>
        <translation>空のプロジェクト
何もない状態から、曲、ステージ、マップを加えていきます。</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>My Game</source>
        <translation>マイゲーム</translation>
    </message>
    <message>
        <source>Its author has not said what others may do with it.</source>
        <translation>作者は利用条件を示していません。</translation>
    </message>
    <message>
        <source>Its author says: %1</source>
        <translation>作者による利用条件: %1</translation>
    </message>
    <message>
        <source>Remix</source>
        <translation>リミックス</translation>
    </message>
    <message>
        <source>%1 Remix</source>
        <translation>%1 リミックス</translation>
    </message>
    <message>
        <source>This unpacks the game into a project of your own.</source>
        <translation>ゲームを展開して、あなたのプロジェクトにします。</translation>
    </message>
    <message>
        <source>The game is made of what is saved.</source>
        <translation>ゲームには保存済みの内容が使われます。</translation>
    </message>
    <message>
        <source>Zip files (%1)</source>
        <translation>zip ファイル (%1)</translation>
    </message>
    <message>
        <source>has nothing to play yet</source>
        <translation>まだ遊べるものがありません</translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <translation>ゲームを検査しています…</translation>
    </message>
    <message>
        <source>Share the Game</source>
        <translation>ゲームを配る</translation>
    </message>
    <message>
        <source>A player would run into these.</source>
        <translation>プレイヤーは次の問題に出会います。</translation>
    </message>
    <message>
        <source>&amp;Share Anyway</source>
        <translation>このまま配る(&amp;S)</translation>
    </message>
    <message>
        <source>Tricade games (%1)</source>
        <translation>Tricade のゲーム (%1)</translation>
    </message>
    <message>
        <source>Send that one file. Opening it in Tricade leads straight to its title screen.</source>
        <translation>このファイル 1 つを送ってください。Tricade で開くと、すぐにタイトル画面になります。</translation>
    </message>
    <message>
        <source>These runs were played in another game, &quot;%1&quot;. Add them to &quot;%2&quot; all the same?</source>
        <translation>これは別のゲーム「%1」のプレイ記録です。それでも「%2」に追加しますか?</translation>
    </message>
    <message>
        <source>To see them on their own levels, open that game&apos;s project first.</source>
        <translation>元のステージ上で見るには、先にそのゲームのプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>あるプレイヤー</translation>
    </message>
    <message>
        <source>A Player&apos;s Runs</source>
        <translation>プレイヤーのプレイ記録</translation>
    </message>
    <message>
        <source>These are the runs of %1. Open a level or map to see them on it.</source>
        <translation>%1 のプレイ記録です。ステージやマップを開くと、その上に表示されます。</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（不明）</translation>
    </message>
    <message>
        <source>Sound (%1)</source>
        <translation>音声 (%1)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>That file cannot be used.</source>
        <translation>そのファイルは使用できません。</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>カバー画像</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>What others may do with it</source>
        <translation>ほかの人に許可すること</translation>
    </message>
    <message>
        <source>Stages open</source>
        <translation>ステージの解放</translation>
    </message>
    <message>
        <source>One after another</source>
        <translation>1 つずつ</translation>
    </message>
    <message>
        <source>A chapter at a time</source>
        <translation>章ごと</translation>
    </message>
    <message>
        <source>All from the start</source>
        <translation>最初からすべて</translation>
    </message>
    <message>
        <source>The cover fills the screen, so 16:9 suits it. The words lie over its left half.</source>
        <translation>カバー画像は画面いっぱいに表示されるので 16:9 が向いています。文字は左半分に重なります。</translation>
    </message>
    <message>
        <source>Story card before the chapter</source>
        <translation>章の前のストーリーカード</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Story card before the stage</source>
        <translation>ステージの前のストーリーカード</translation>
    </message>
    <message>
        <source>Story card after the last win</source>
        <translation>最後のクリア後のストーリーカード</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>While no chapter has a stage, the game plays all of these, in this order. Drag them into chapters to choose for yourself.</source>
        <translation>どの章にもステージがない間は、これらすべてをこの順にプレイします。自分で選ぶには章へドラッグしてください。</translation>
    </message>
    <message>
        <source>These are in the project, but players will not meet them. Drag one into a chapter, or double-click it.</source>
        <translation>プロジェクトにはありますが、ゲームには登場しません。章へドラッグするか、ダブルクリックしてください。</translation>
    </message>
    <message>
        <source>Make a game, step by step</source>
        <translation>ゲームを作る手順</translation>
    </message>
    <message>
        <source>Chapters and sharing</source>
        <translation>章と配布</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>立ち</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走り</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>落下</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>登り</translation>
    </message>
    <message>
        <source>A full jump is %1 cells high and %2 long, or %3 with a dash.</source>
        <translation>最大ジャンプは高さ %1 マス、距離 %2 マス、ダッシュつきで %3 マスです。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>主人公</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>騎士</translation>
    </message>
    <message>
        <source>Skin</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>New Hero</source>
        <translation>新しい主人公</translation>
    </message>
    <message>
        <source>New Scenery</source>
        <translation>新しい背景</translation>
    </message>
    <message>
        <source>New Skin</source>
        <translation>新しいスキン</translation>
    </message>
    <message>
        <source>Your own look and sound</source>
        <translation>見た目と音を変える</translation>
    </message>
    <message>
        <source>Interloper: red</source>
        <translation>Interloper: 赤</translation>
    </message>
    <message>
        <source>Interloper: green</source>
        <translation>Interloper: 緑</translation>
    </message>
    <message>
        <source>Interloper: blank</source>
        <translation>Interloper: 無色</translation>
    </message>
    <message>
        <source>47 tiles, 12 × 4</source>
        <translation>47 タイル、12 × 4</translation>
    </message>
    <message>
        <source>47 tiles, 7 × 7</source>
        <translation>47 タイル、7 × 7</translation>
    </message>
    <message>
        <source>16 edges, block at the left</source>
        <translation>辺 16 タイル、ブロックが左</translation>
    </message>
    <message>
        <source>16 edges, block at the right</source>
        <translation>辺 16 タイル、ブロックが右</translation>
    </message>
    <message>
        <source>16 corners</source>
        <translation>角 16 タイル</translation>
    </message>
    <message>
        <source>New Tileset from an Image</source>
        <translation>画像からタイルセットを作成</translation>
    </message>
    <message>
        <source>Use the Palette&apos;s Tile as Its Picture</source>
        <translation>パレットのタイルを画像にする</translation>
    </message>
    <message>
        <source>Change an object&apos;s picture</source>
        <translation>オブジェクトの画像を変更</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Click the top left tile of the terrain&apos;s block.</source>
        <translation>地形ブロックの左上のタイルをクリックしてください。</translation>
    </message>
    <message>
        <source>Paint the parts of each tile that are of this terrain. The right button clears them.</source>
        <translation>各タイルのうち、この地形にあたる部分を塗ります。右ボタンで消せます。</translation>
    </message>
    <message>
        <source>Paint a terrain</source>
        <translation>地形を塗る</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Add a terrain set</source>
        <translation>地形セットを追加</translation>
    </message>
    <message>
        <source>Terrain set</source>
        <translation>地形セット</translation>
    </message>
    <message>
        <source>Set&apos;s name</source>
        <translation>セット名</translation>
    </message>
    <message>
        <source>Joins by</source>
        <translation>つなぎ方</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>角</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>辺</translation>
    </message>
    <message>
        <source>Corners and edges</source>
        <translation>角と辺</translation>
    </message>
    <message>
        <source>Remove the Set</source>
        <translation>セットを削除</translation>
    </message>
    <message>
        <source>Remove a terrain set</source>
        <translation>地形セットを削除</translation>
    </message>
    <message>
        <source>The terrain that you paint</source>
        <translation>塗る地形</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>表示色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Lone tile</source>
        <translation>単独のタイル</translation>
    </message>
    <message>
        <source>Add a Terrain to the Set</source>
        <translation>セットに地形を追加</translation>
    </message>
    <message>
        <source>Add a terrain</source>
        <translation>地形を追加</translation>
    </message>
    <message>
        <source>Terrain %1</source>
        <translation>地形 %1</translation>
    </message>
    <message>
        <source>Remove This Terrain</source>
        <translation>この地形を削除</translation>
    </message>
    <message>
        <source>Remove a terrain</source>
        <translation>地形を削除</translation>
    </message>
    <message>
        <source>A new terrain set</source>
        <translation>新しい地形セット</translation>
    </message>
    <message>
        <source>With a terrain you paint a shape, and the edges and corners follow by themselves. Choose how its tiles lie on the sheet.</source>
        <translation>地形を使うと、形を塗るだけで辺や角が自動でつながります。シート上のタイルの並び方を選んでください。</translation>
    </message>
    <message>
        <source>An Empty Set, to Paint</source>
        <translation>空のセットを作って塗る</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Click a tile, or drag over several. A change shows at once in every open map that uses them.</source>
        <translation>タイルをクリックするか、ドラッグで複数選びます。変更は、それを使う開いているマップすべてにすぐ反映されます。</translation>
    </message>
    <message>
        <source>Choose one or more tiles to set how they collide and animate.</source>
        <translation>タイルを選ぶと、当たり判定とアニメーションを設定できます。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>Click a tile to mark it, or drag over a block of them. The right button takes the mark away.</source>
        <translation>タイルをクリックするか、範囲をドラッグして印をつけます。右ボタンで印を消せます。</translation>
    </message>
    <message>
        <source>A tile with no mark is only scenery. Spikes, springs and slopes turn with their tile.</source>
        <translation>印のないタイルはただの飾りです。トゲ、バネ、坂はタイルと一緒に回転します。</translation>
    </message>
    <message>
        <source>Clear tiles&apos; marks</source>
        <translation>タイルの印を消す</translation>
    </message>
    <message>
        <source>Mark tiles</source>
        <translation>タイルに印をつける</translation>
    </message>
    <message>
        <source>A change shows at once in every open map that uses this tileset.</source>
        <translation>変更は、このタイルセットを使う開いているマップすべてにすぐ反映されます。</translation>
    </message>
    <message>
        <source>Tiles fill their cell</source>
        <translation>タイルをマスに合わせる</translation>
    </message>
    <message>
        <source>Players&apos; runs: %1. A cross is a fall or a hit, and a ring is where someone gave up.</source>
        <translation>プレイ記録: %1。×は落下かダメージ、○はあきらめた場所です。</translation>
    </message>
    <message>
        <source>is damaged: %1</source>
        <translation>壊れています: %1</translation>
    </message>
    <message>
        <source>The map cannot be won. %1</source>
        <translation>このマップはクリアできません。%1</translation>
    </message>
    <message>
        <source>must be a colour, as #RRGGBB</source>
        <translation>#RRGGBB 形式の色でなければなりません</translation>
    </message>
    <message>
        <source>has more than the limit of %1 layers</source>
        <translation>レイヤー数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>主人公</translation>
    </message>
    <message>
        <source>Skins</source>
        <translation>スキン</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>cannot be removed: %1</source>
        <translation>削除できません: %1</translation>
    </message>
    <message>
        <source>has more than the limit of %1 stages</source>
        <translation>ステージ数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>a packed project&apos;s name must end in .tcgame or .zip</source>
        <translation>まとめたプロジェクトの名前は .tcgame か .zip で終わる必要があります</translation>
    </message>
    <message>
        <source>is packed already</source>
        <translation>すでに 1 つにまとめられています</translation>
    </message>
    <message>
        <source>has more than the limit of %1 points</source>
        <translation>点の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>must be pairs of numbers</source>
        <translation>数値の組でなければなりません</translation>
    </message>
    <message>
        <source>Won %1 · Lost %2 · Gave up %3</source>
        <translation>クリア %1 · 失敗 %2 · 中断 %3</translation>
    </message>
    <message>
        <source>has more than the limit of %1 runs</source>
        <translation>プレイ記録の数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>is not a game: it has no %1</source>
        <translation>ゲームではありません: %1 がありません</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%nターン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n行</numerusform>
        </translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Players&apos; Runs</source>
        <translation>プレイ記録</translation>
    </message>
    <message>
        <source>The game uses %1, which is missing.</source>
        <translation>ゲームが使う %1 が見つかりません。</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>作: %1</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>ステージ %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>未解放</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>第 %1 章</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>すり抜け床</translation>
    </message>
    <message>
        <source>Slope up</source>
        <translation>上り坂</translation>
    </message>
    <message>
        <source>Slope down</source>
        <translation>下り坂</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>トゲ</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>はしご</translation>
    </message>
    <message>
        <source>Crumbling</source>
        <translation>崩れる床</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>バネ</translation>
    </message>
    <message>
        <source>Press a key to begin:   %1 %2 move    %3 jump    %4 crouch    %5 attack    %6 dash</source>
        <translation>キーで開始:   %1 %2 移動    %3 ジャンプ    %4 しゃがむ    %5 攻撃    %6 ダッシュ</translation>
    </message>
    <message>
        <source>Player 2&apos;s attack, dash</source>
        <translation>2Pの攻撃、ダッシュ</translation>
    </message>
    <message>
        <source>is damaged or cut short. Ask for the file again</source>
        <translation>壊れているか、途中で切れています。ファイルをもう一度送ってもらってください</translation>
    </message>
    <message>
        <source>A remix of &quot;%1&quot; by %2.</source>
        <translation>%2 の「%1」のリミックスです。</translation>
    </message>
    <message>
        <source>cannot tell how the steps lie against the music</source>
        <translation>ステップと音楽のずれを判定できません</translation>
    </message>
    <message>
        <source>Measures by how much a song&apos;s music comes after its steps.</source>
        <translation>曲の音楽がステップよりどれだけ遅れているかを測定します。</translation>
    </message>
    <message>
        <source>Double %1</source>
        <translation>ダブル %1</translation>
    </message>
    <message>
        <source>must be text</source>
        <translation>文字列である必要があります</translation>
    </message>
    <message>
        <source>The song has no dance-single or dance-double chart to play.</source>
        <translation>この曲にはプレイできる dance-single または dance-double の譜面がありません。</translation>
    </message>
    <message>
        <source>The picture &quot;%1&quot; is missing.</source>
        <translation>画像「%1」がありません。</translation>
    </message>
    <message>
        <source>has no dance-single or dance-double chart to play</source>
        <translation>プレイできる dance-single または dance-double の譜面がありません</translation>
    </message>
    <message>
        <source>has no music to measure against</source>
        <translation>比べる音楽がありません</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Singles</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>By pack</source>
        <translation>パック順</translation>
    </message>
    <message>
        <source>By title</source>
        <translation>曲名順</translation>
    </message>
    <message>
        <source>By artist</source>
        <translation>アーティスト順</translation>
    </message>
    <message>
        <source>By tempo</source>
        <translation>テンポ順</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>長さ順</translation>
    </message>
    <message>
        <source>By meter</source>
        <translation>レベル順</translation>
    </message>
    <message>
        <source>Meter %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>Next Song</source>
        <translation>次の曲</translation>
    </message>
    <message>
        <source>is %1, and only dance-single and dance-double can be played</source>
        <translation>%1 です。プレイできるのは dance-single と dance-double だけです</translation>
    </message>
    <message>
        <source>is a double, which takes both pads and so one player</source>
        <translation>ダブル譜面です。両方のマットを使うため、1人用です</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>%1% makes it faster</source>
        <translation>%1% で速くなります</translation>
    </message>
    <message>
        <source>This first game cannot be lost.</source>
        <translation>最初のプレイは失敗になりません。</translation>
    </message>
    <message>
        <source>Press one of them to begin</source>
        <translation>どれかを押すと始まります</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>The tempo at which arrows a beat apart would touch, or a multiple of the song&apos;s.</source>
        <translation>1拍違いの矢印がちょうど接するテンポ、または曲のテンポの倍率です。</translation>
    </message>
    <message>
        <source>Speed is</source>
        <translation>速さの種類</translation>
    </message>
    <message>
        <source>Constant ignores changes of tempo and stops. Maximum is the speed of the song&apos;s fastest part.</source>
        <translation>「一定」はテンポの変化と停止を無視します。「最大」は曲の最も速い部分の速さです。</translation>
    </message>
    <message>
        <source>At the main tempo</source>
        <translation>主なテンポ基準</translation>
    </message>
    <message>
        <source>A multiple (X)</source>
        <translation>倍率 (X)</translation>
    </message>
    <message>
        <source>Constant (C)</source>
        <translation>一定 (C)</translation>
    </message>
    <message>
        <source>A maximum (M)</source>
        <translation>最大 (M)</translation>
    </message>
    <message>
        <source>Note skin</source>
        <translation>ノートスキン</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Chevrons</source>
        <translation>シェブロン</translation>
    </message>
    <message>
        <source>Orbs</source>
        <translation>オーブ</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>バー</translation>
    </message>
    <message>
        <source>Size (mini)</source>
        <translation>サイズ (ミニ)</translation>
    </message>
    <message>
        <source>Smaller arrows let you see further ahead.</source>
        <translation>矢印を小さくすると先まで見えます。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Rising</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Falling (reverse)</source>
        <translation>下へ (リバース)</translation>
    </message>
    <message>
        <source>Lane cover</source>
        <translation>レーンカバー</translation>
    </message>
    <message>
        <source>Hides the arrows as they come in.</source>
        <translation>入ってくる矢印を隠します。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Beyond the targets</source>
        <translation>判定位置の外側</translation>
    </message>
    <message>
        <source>Near the targets</source>
        <translation>判定位置の近く</translation>
    </message>
    <message>
        <source>In the middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>At the far end</source>
        <translation>反対側の端</translation>
    </message>
    <message>
        <source>In the lanes it lies behind the arrows.</source>
        <translation>レーン内では矢印の後ろに表示されます。</translation>
    </message>
    <message>
        <source>How bright a song&apos;s own pictures are. Without them there is the dance floor.</source>
        <translation>曲の背景画像の明るさです。画像がなければダンスフロアになります。</translation>
    </message>
    <message>
        <source>Judgement</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Error bar</source>
        <translation>エラーバー</translation>
    </message>
    <message>
        <source>Sound offset</source>
        <translation>音のオフセット</translation>
    </message>
    <message>
        <source>Moves the judging. Raise it if your presses arrive late.</source>
        <translation>判定をずらします。入力が遅れるなら上げてください。</translation>
    </message>
    <message>
        <source>Picture offset</source>
        <translation>映像のオフセット</translation>
    </message>
    <message>
        <source>Moves only the arrows on the screen.</source>
        <translation>画面上の矢印だけをずらします。</translation>
    </message>
    <message>
        <source>9 ms pack bias</source>
        <translation>パック補正 9 ms</translation>
    </message>
    <message>
        <source>Many In The Groove packs have their arrows 9 ms early on purpose. This is for packs with no Pack.ini that says. Built-in songs and your own are never moved.</source>
        <translation>In The Groove のパックの多くは、矢印をわざと 9 ms 早めています。Pack.ini に指定のないパックに使われます。内蔵の曲と自作の曲はずらしません。</translation>
    </message>
    <message>
        <source>Assist tick</source>
        <translation>アシスト音</translation>
    </message>
    <message>
        <source>A clap on each arrow.</source>
        <translation>矢印ごとに手拍子が鳴ります。</translation>
    </message>
    <message>
        <source>Timing and life along the song</source>
        <translation>曲全体のタイミングとライフ</translation>
    </message>
    <message>
        <source>Mean error</source>
        <translation>平均誤差</translation>
    </message>
    <message>
        <source>By arrow: mean ms, misses</source>
        <translation>矢印別: 平均 ms、ミス</translation>
    </message>
    <message>
        <source>This chart&apos;s history</source>
        <translation>この譜面の履歴</translation>
    </message>
    <message>
        <source>This game is not scored.</source>
        <translation>このプレイは記録されません。</translation>
    </message>
    <message>
        <source>Finished with Grade %1</source>
        <translation>グレード %1 で完走</translation>
    </message>
    <message>
        <source>Fantastic, within 15 ms</source>
        <translation>ファンタスティック (15 ms 以内)</translation>
    </message>
    <message>
        <source>Press an arrow key to begin.</source>
        <translation>矢印キーを押すと始まります。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Full Combo</source>
        <translation>フルコンボ</translation>
    </message>
    <message>
        <source>Full Excellent Combo</source>
        <translation>エクセレントフルコンボ</translation>
    </message>
    <message>
        <source>Full Fantastic Combo</source>
        <translation>ファンタスティックフルコンボ</translation>
    </message>
    <message>
        <source>Turned left</source>
        <translation>左回転</translation>
    </message>
    <message>
        <source>Turned right</source>
        <translation>右回転</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>The left pad</source>
        <translation>左のマット</translation>
    </message>
    <message>
        <source>The right pad</source>
        <translation>右のマット</translation>
    </message>
    <message>
        <source>DP</source>
        <comment>double play, before a meter</comment>
        <translation>DP</translation>
    </message>
    <message>
        <source>The first game on this chart</source>
        <translation>この譜面の初プレイ</translation>
    </message>
    <message>
        <source>P%1</source>
        <comment>a player&apos;s number</comment>
        <translation>%1P</translation>
    </message>
    <message>
        <source>has no music to listen to. Choose it in the Song panel.</source>
        <translation>解析する音楽がありません。「曲」パネルで選択してください。</translation>
    </message>
    <message>
        <source>Writing the music…</source>
        <translation>音楽を書き出しています…</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Beat from the start</source>
        <translation>先頭からの拍</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>Insert Beats</source>
        <translation>拍を挿入</translation>
    </message>
    <message>
        <source>Delete Beats</source>
        <translation>拍を削除</translation>
    </message>
    <message>
        <source>At %1. The music stays as it is.</source>
        <translation>位置: %1。音楽は変わりません。</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>In</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>This chart&apos;s notes alone</source>
        <translation>この譜面のノーツのみ</translation>
    </message>
    <message>
        <source>The timing, and every chart that has it</source>
        <translation>タイミングと、それを使うすべての譜面</translation>
    </message>
    <message>
        <source>Zip (*.zip)</source>
        <translation>Zip (*.zip)</translation>
    </message>
    <message>
        <source>a released pack&apos;s name must end in .zip</source>
        <translation>公開するパックの名前は .zip で終わる必要があります</translation>
    </message>
    <message>
        <source>Writing the pack…</source>
        <translation>パックを書き出しています…</translation>
    </message>
    <message>
        <source>Released &quot;%1&quot;.</source>
        <translation>「%1」を書き出しました。</translation>
    </message>
    <message>
        <source>Unpack %1 into the Songs folder of StepMania or ITGmania, or drop it on Tricade&apos;s window.</source>
        <translation>%1 を StepMania か ITGmania の Songs フォルダーに展開するか、Tricade のウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>The music can be played.</source>
        <translation>音楽を再生できます。</translation>
    </message>
    <message>
        <source>The song has no music.</source>
        <translation>この曲には音楽がありません。</translation>
    </message>
    <message>
        <source>Charts: %1</source>
        <translation>譜面: %1</translation>
    </message>
    <message>
        <source>No chart has any notes.</source>
        <translation>ノーツのある譜面がありません。</translation>
    </message>
    <message>
        <source>It has a title and an artist.</source>
        <translation>タイトルとアーティストがあります。</translation>
    </message>
    <message>
        <source>The title or the artist is empty.</source>
        <translation>タイトルかアーティストが空です。</translation>
    </message>
    <message>
        <source>The charter is credited.</source>
        <translation>譜面作者のクレジットがあります。</translation>
    </message>
    <message>
        <source>No charter is credited.</source>
        <translation>譜面作者のクレジットがありません。</translation>
    </message>
    <message>
        <source>It has a banner.</source>
        <translation>バナーがあります。</translation>
    </message>
    <message>
        <source>It has no banner for the song list.</source>
        <translation>曲リスト用のバナーがありません。</translation>
    </message>
    <message>
        <source>It has a background.</source>
        <translation>背景があります。</translation>
    </message>
    <message>
        <source>It has no background.</source>
        <translation>背景がありません。</translation>
    </message>
    <message>
        <source>It has a preview.</source>
        <translation>プレビューがあります。</translation>
    </message>
    <message>
        <source>Its preview is not set, or starts after the music&apos;s end.</source>
        <translation>プレビューが未設定か、音楽の終了後に始まります。</translation>
    </message>
    <message>
        <source>Charts with no notes are left out.</source>
        <translation>ノーツのない譜面は含まれません。</translation>
    </message>
    <message>
        <source>Its text is read as %1, which is a guess.</source>
        <translation>テキストは %1 として読まれていますが、これは推測です。</translation>
    </message>
    <message>
        <source>The timing still has places that are labelled &quot;%1&quot;.</source>
        <translation>タイミングに「%1」のラベルがまだ残っています。</translation>
    </message>
    <message>
        <source>has no songs to release</source>
        <translation>公開できる曲がありません</translation>
    </message>
    <message>
        <source>%1 (kept)</source>
        <translation>%1 (保持のみ)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>譜面(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;New Chart</source>
        <translation>新しい譜面(&amp;N)</translation>
    </message>
    <message>
        <source>New Chart</source>
        <translation>新しい譜面</translation>
    </message>
    <message>
        <source>New Dou&amp;ble</source>
        <translation>新しいダブル譜面(&amp;B)</translation>
    </message>
    <message>
        <source>D&amp;uplicate Chart</source>
        <translation>譜面を複製(&amp;U)</translation>
    </message>
    <message>
        <source>Duplicate Chart</source>
        <translation>譜面の複製</translation>
    </message>
    <message>
        <source>&amp;Delete Chart</source>
        <translation>譜面を削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Easier Chart</source>
        <translation>易しい譜面へ(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Harder Chart</source>
        <translation>難しい譜面へ(&amp;H)</translation>
    </message>
    <message>
        <source>Choose the &amp;Music…</source>
        <translation>音楽を選択(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Trim and Convert the Music…</source>
        <translation>音楽をトリミングして変換(&amp;T)…</translation>
    </message>
    <message>
        <source>Start the &amp;Preview Here</source>
        <translation>プレビューをここから開始(&amp;P)</translation>
    </message>
    <message>
        <source>Change Preview</source>
        <translation>プレビューの変更</translation>
    </message>
    <message>
        <source>&amp;Release for StepMania…</source>
        <translation>StepMania 用に公開(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Draft</source>
        <translation>下書き(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;New Song from Music…</source>
        <translation>音楽から曲を新規作成(&amp;N)…</translation>
    </message>
    <message>
        <source>Draft the &amp;Selection or Chart</source>
        <translation>選択範囲か譜面を下書き(&amp;S)</translation>
    </message>
    <message>
        <source>Asking again gives other arrows.</source>
        <translation>もう一度実行すると別の矢印になります。</translation>
    </message>
    <message>
        <source>&amp;Carry to the Repeats</source>
        <translation>繰り返し部分へコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Copies the selected measures to where their music comes again. With nothing selected, it fills empty measures from written ones.</source>
        <translation>選択した小節を、同じ音楽が再び現れる場所へコピーします。選択がなければ、書いた小節で空の小節を埋めます。</translation>
    </message>
    <message>
        <source>&amp;Derive the Easier Charts</source>
        <translation>易しい譜面を派生(&amp;D)</translation>
    </message>
    <message>
        <source>Thins this chart into one for each difficulty below it.</source>
        <translation>この譜面を間引いて、下の各難易度の譜面を作ります。</translation>
    </message>
    <message>
        <source>Draft the &amp;Missing Difficulties</source>
        <translation>未作成の難易度を下書き(&amp;M)</translation>
    </message>
    <message>
        <source>From the music. Charts that have notes stay as they are.</source>
        <translation>音楽から作ります。ノーツのある譜面はそのままです。</translation>
    </message>
    <message>
        <source>&amp;Estimate the Meter</source>
        <translation>レベルを推定(&amp;E)</translation>
    </message>
    <message>
        <source>Estimate the Meter</source>
        <translation>レベルの推定</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Snap to %1</source>
        <translation>%1にスナップ</translation>
    </message>
    <message>
        <source>&amp;Coarser Snap</source>
        <translation>スナップを粗く(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Finer Snap</source>
        <translation>スナップを細かく(&amp;F)</translation>
    </message>
    <message>
        <source>A Line &amp;Up</source>
        <translation>1 行上へ(&amp;U)</translation>
    </message>
    <message>
        <source>Select a Line Up</source>
        <translation>1 行上まで選択</translation>
    </message>
    <message>
        <source>A Line &amp;Down</source>
        <translation>1 行下へ(&amp;D)</translation>
    </message>
    <message>
        <source>Select a Line Down</source>
        <translation>1 行下まで選択</translation>
    </message>
    <message>
        <source>A Measure Up</source>
        <translation>1 小節上へ</translation>
    </message>
    <message>
        <source>Select a Measure Up</source>
        <translation>1 小節上まで選択</translation>
    </message>
    <message>
        <source>A Measure Down</source>
        <translation>1 小節下へ</translation>
    </message>
    <message>
        <source>Select a Measure Down</source>
        <translation>1 小節下まで選択</translation>
    </message>
    <message>
        <source>First Note, Then the &amp;Start</source>
        <translation>最初のノーツ、次に先頭へ(&amp;S)</translation>
    </message>
    <message>
        <source>Select to the Start</source>
        <translation>先頭まで選択</translation>
    </message>
    <message>
        <source>Last Note, Then the &amp;End</source>
        <translation>最後のノーツ、次に末尾へ(&amp;E)</translation>
    </message>
    <message>
        <source>Select to the End</source>
        <translation>末尾まで選択</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>Se&amp;lect</source>
        <translation>選択(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Previous Timing Event</source>
        <translation>前のタイミングイベント(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Timing Event</source>
        <translation>次のタイミングイベント(&amp;N)</translation>
    </message>
    <message>
        <source>Go to a &amp;Beat, Measure or Time…</source>
        <translation>拍・小節・時間へ移動(&amp;B)…</translation>
    </message>
    <message>
        <source>Start or End a &amp;Selection</source>
        <translation>選択を開始・終了(&amp;S)</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>選択を解除(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tap</source>
        <translation>タップ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Hold</source>
        <translation>ホールド(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Roll</source>
        <translation>ロール(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Mine</source>
        <translation>地雷(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Lift</source>
        <translation>リフト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Fake</source>
        <translation>フェイク(&amp;F)</translation>
    </message>
    <message>
        <source>Place or Remove Left</source>
        <translation>左を配置・除去</translation>
    </message>
    <message>
        <source>Place or Remove Down</source>
        <translation>下を配置・除去</translation>
    </message>
    <message>
        <source>Place or Remove Up</source>
        <translation>上を配置・除去</translation>
    </message>
    <message>
        <source>Place or Remove Right</source>
        <translation>右を配置・除去</translation>
    </message>
    <message>
        <source>%1, Second Pad</source>
        <translation>%1 (2枚目のマット)</translation>
    </message>
    <message>
        <source>M&amp;irror</source>
        <translation>ミラー(&amp;I)</translation>
    </message>
    <message>
        <source>Flip Left and Right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip Up and Down</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Shift &amp;Up</source>
        <translation>上へずらす(&amp;U)</translation>
    </message>
    <message>
        <source>Shift &amp;Down</source>
        <translation>下へずらす(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Quantise to the Snap</source>
        <translation>スナップにクオンタイズ(&amp;Q)</translation>
    </message>
    <message>
        <source>Stret&amp;ch</source>
        <translation>伸縮(&amp;C)</translation>
    </message>
    <message>
        <source>To Twice the Length</source>
        <translation>2倍の長さに</translation>
    </message>
    <message>
        <source>To Three Halves</source>
        <translation>3/2の長さに</translation>
    </message>
    <message>
        <source>To Two Thirds</source>
        <translation>2/3の長さに</translation>
    </message>
    <message>
        <source>To Half the Length</source>
        <translation>半分の長さに</translation>
    </message>
    <message>
        <source>Con&amp;vert</source>
        <translation>変換(&amp;V)</translation>
    </message>
    <message>
        <source>Taps to Mines</source>
        <translation>タップを地雷に</translation>
    </message>
    <message>
        <source>Mines to Taps</source>
        <translation>地雷をタップに</translation>
    </message>
    <message>
        <source>Holds to Rolls</source>
        <translation>ホールドをロールに</translation>
    </message>
    <message>
        <source>Rolls to Holds</source>
        <translation>ロールをホールドに</translation>
    </message>
    <message>
        <source>Holds to Taps</source>
        <translation>ホールドをタップに</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>ノーツ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Place or Remove</source>
        <translation>配置または削除(&amp;P)</translation>
    </message>
    <message>
        <source>Paste &amp;Among the Notes</source>
        <translation>ノーツに重ねて貼り付け(&amp;A)</translation>
    </message>
    <message>
        <source>Copy Timing &amp;with Notes</source>
        <translation>ノーツと一緒にタイミングをコピー(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translation>再生・停止(&amp;P)</translation>
    </message>
    <message>
        <source>Tick on &amp;Beats</source>
        <translation>拍でクリック音(&amp;B)</translation>
    </message>
    <message>
        <source>Tick on &amp;Notes</source>
        <translation>ノーツでクリック音(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Loop the Selection</source>
        <translation>選択範囲をループ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>遅く(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>速く(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Timing</source>
        <translation>タイミング(&amp;T)</translation>
    </message>
    <message>
        <source>Find the &amp;Tempo</source>
        <translation>テンポを検出(&amp;T)</translation>
    </message>
    <message>
        <source>Ta&amp;p the Tempo</source>
        <translation>テンポをタップ入力(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Insert Beats…</source>
        <translation>拍を挿入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Delete Beats…</source>
        <translation>拍を削除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>縮小(&amp;U)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Waveform</source>
        <translation>波形(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Spectrogram</source>
        <translation>スペクトログラム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Plain Lanes</source>
        <translation>レーンのみ(&amp;P)</translation>
    </message>
    <message>
        <source>Space by B&amp;eats</source>
        <translation>拍で配置(&amp;E)</translation>
    </message>
    <message>
        <source>Space by &amp;Time</source>
        <translation>時間で配置(&amp;T)</translation>
    </message>
    <message>
        <source>Preview the S&amp;croll Effects</source>
        <translation>スクロール効果をプレビュー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Downscroll</source>
        <translation>ダウンスクロール(&amp;D)</translation>
    </message>
    <message>
        <source>Show &amp;Onsets</source>
        <translation>音の立ち上がりを表示(&amp;O)</translation>
    </message>
    <message>
        <source>Show &amp;Feet</source>
        <translation>足運びを表示(&amp;F)</translation>
    </message>
    <message>
        <source>Next Chart &amp;Beside This One</source>
        <translation>次の譜面を横に表示(&amp;B)</translation>
    </message>
    <message>
        <source>Writes a song, or a project&apos;s songs, as a zipped pack for StepMania.</source>
        <translation>曲またはプロジェクトの曲を、StepMania 用の zip パックとして書き出します。</translation>
    </message>
    <message>
        <source>Speed ×%1</source>
        <translation>速度 ×%1</translation>
    </message>
    <message>
        <source>has a sample rate of %1 Hz, which Ogg Vorbis cannot hold</source>
        <translation>サンプルレートが %1 Hz のため、Ogg Vorbis にできません</translation>
    </message>
    <message>
        <source>has no sound in the part that is to be kept</source>
        <translation>残す範囲に音がありません</translation>
    </message>
    <message>
        <source>measure %1, beat %L2</source>
        <translation>小節 %1、拍 %L2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1、%2: %3</translation>
    </message>
    <message>
        <source>one foot is forced to take two steps in a row.</source>
        <translation>同じ足で 2 回続けて踏むことになります。</translation>
    </message>
    <message>
        <source>The banner is %1 × %2, and will be stretched. The usual size is 418 × 164.</source>
        <translation>バナーが %1 × %2 のため引き伸ばされます。標準のサイズは 418 × 164 です。</translation>
    </message>
    <message>
        <source>%1 is not rated above %2.</source>
        <translation>%1 のレベルが %2 より高くありません。</translation>
    </message>
    <message>
        <source>How drafts are made</source>
        <translation>下書きのしくみ</translation>
    </message>
    <message>
        <source>Chart %1 (%2, %3) has timing of its own, which an .sm file cannot hold, so its notes would move.</source>
        <translation>譜面 %1 (%2、%3) には .sm ファイルに保存できない独自のタイミングがあるため、ノーツがずれます。</translation>
    </message>
    <message>
        <source>buttons that are never pressed, with commas between</source>
        <translation>押さないボタン（カンマ区切り）</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s)</source>
        <translation>
            <numerusform>%n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>--without is for levels, and this is a map</source>
        <translation>--without はレベル用ですが、これはマップです</translation>
    </message>
    <message>
        <source>its waves have no end, so it never sets anything off.</source>
        <translation>ウェーブが終わらないため、何も作動させません。</translation>
    </message>
    <message>
        <source>she can jump over it. Make it taller, or put a wall above it.</source>
        <translation>跳び越えられます。高くするか、上に壁を置いてください。</translation>
    </message>
    <message>
        <source>it is outside the map.</source>
        <translation>マップの外にあります。</translation>
    </message>
    <message>
        <source>there is no ground under it, so she falls out of the level.</source>
        <translation>下に地面がないため、レベルの外へ落ちます。</translation>
    </message>
    <message>
        <source>No way to win was found, so the bots went only as far as the search did.</source>
        <translation>クリア方法が見つからなかったため、ボットは探索が届いた所までしか進みませんでした。</translation>
    </message>
    <message>
        <source>can be skipped</source>
        <translation>回避できる</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>dead end</source>
        <translation>行き詰まり</translation>
    </message>
    <message>
        <source>Hidden area</source>
        <translation>隠しエリア</translation>
    </message>
    <message>
        <source>The hero</source>
        <translation>主人公</translation>
    </message>
    <message>
        <source>As it looks</source>
        <translation>見た目と同じ</translation>
    </message>
    <message>
        <source>Behind the scenes</source>
        <translation>舞台裏</translation>
    </message>
    <message>
        <source>Toys</source>
        <translation>ギミック</translation>
    </message>
    <message>
        <source>Stranger</source>
        <translation>見知らぬ人</translation>
    </message>
    <message>
        <source>Wall slide</source>
        <translation>壁すべり</translation>
    </message>
    <message>
        <source>Down-thrust</source>
        <translation>下突き</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話し手</translation>
    </message>
    <message>
        <source>For another speaker, place a Character in the level.</source>
        <translation>話し手を増やすには、レベルにキャラクターを置きます。</translation>
    </message>
    <message>
        <source>A wire starts at something that happens: a switch, trigger, gate, enemy, spawner, gem or sequence.</source>
        <translation>配線はスイッチ、トリガー、ゲート、敵、スポナー、宝石、演出などから始めます。</translation>
    </message>
    <message>
        <source>A wire ends at something that can be set off: a door, block, platform, gate, spawner, enemy or sequence.</source>
        <translation>配線は扉、ブロック、足場、ゲート、スポナー、敵、演出などにつなぎます。</translation>
    </message>
    <message>
        <source>Drag from a switch, trigger, gate, enemy or sequence to what it sets off. Right-click removes its wires.</source>
        <translation>スイッチ、トリガー、ゲート、敵、演出から作動対象へドラッグします。右クリックで配線を外します。</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>剣</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>壁ジャンプ</translation>
    </message>
    <message>
        <source>Eight-way dash</source>
        <translation>8方向ダッシュ</translation>
    </message>
    <message>
        <source>Double jump</source>
        <translation>二段ジャンプ</translation>
    </message>
    <message>
        <source>some of these, with commas between: %1</source>
        <translation>次のいずれか（カンマ区切り）: %1</translation>
    </message>
    <message>
        <source>there is no key of its colour.</source>
        <translation>同じ色の鍵がありません。</translation>
    </message>
    <message>
        <source>no wire leads to it.</source>
        <translation>配線がつながっていません。</translation>
    </message>
    <message>
        <source>its wire does nothing unless it starts when set off.</source>
        <translation>「作動したとき」に動き出す設定でないと、配線は効きません。</translation>
    </message>
    <message>
        <source>no character is called &quot;%1&quot;, so that line has no portrait.</source>
        <translation>「%1」というキャラクターがいないため、その台詞には顔絵が出ません。</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>クリアには</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>She must not need it</source>
        <translation>なくてもよい</translation>
    </message>
    <message>
        <source>Can It Be Skipped? hunts for a run that wins without it.</source>
        <translation>「回避できる？」が、これなしでクリアする走りを探します。</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>A key opens only a door of its colour.</source>
        <translation>鍵は同じ色の扉だけを開けます。</translation>
    </message>
    <message>
        <source>Waits at its ends</source>
        <translation>端で待つ時間</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>動き出す</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>すぐに</translation>
    </message>
    <message>
        <source>When ridden</source>
        <translation>乗ったとき</translation>
    </message>
    <message>
        <source>When set off</source>
        <translation>作動したとき</translation>
    </message>
    <message>
        <source>A ridden one goes round once. A wire starts and stops it.</source>
        <translation>乗ると1周だけ動きます。配線では動かしたり止めたりできます。</translation>
    </message>
    <message>
        <source>Falls when ridden</source>
        <translation>乗ると落ちる</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Button: step on it</source>
        <translation>ボタン：踏む</translation>
    </message>
    <message>
        <source>Plate: keep it down</source>
        <translation>感圧板：押さえ続ける</translation>
    </message>
    <message>
        <source>Lever: strike it</source>
        <translation>レバー：斬る</translation>
    </message>
    <message>
        <source>Goes off after</source>
        <translation>切れるまで</translation>
    </message>
    <message>
        <source>For a button or a plate, from when she steps off it.</source>
        <translation>ボタンと感圧板では、降りてからの時間です。</translation>
    </message>
    <message>
        <source>Not timed</source>
        <translation>時間制限なし</translation>
    </message>
    <message>
        <source>When it goes on, and when it goes off.</source>
        <translation>オンになったときと、オフになったとき。</translation>
    </message>
    <message>
        <source>All of</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Any of</source>
        <translation>いずれか</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>On while all of its wires are, while any is, a while after any is, or once they have come on so many times.</source>
        <translation>配線がすべてオンの間、どれかがオンの間、その少し後、または指定の回数オンになった後に、オンになります。</translation>
    </message>
    <message>
        <source>Delays by</source>
        <translation>遅らせる時間</translation>
    </message>
    <message>
        <source>Counts to</source>
        <translation>必要な回数</translation>
    </message>
    <message>
        <source>Inverts</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>It is on where it would be off, and off where on.</source>
        <translation>オンとオフを逆にします。</translation>
    </message>
    <message>
        <source>She must pass here</source>
        <translation>ここを通る必要がある</translation>
    </message>
    <message>
        <source>Starts off</source>
        <translation>最初はオフ</translation>
    </message>
    <message>
        <source>A wire turns it on and off.</source>
        <translation>配線でオンとオフが切り替わります。</translation>
    </message>
    <message>
        <source>New move</source>
        <translation>新しい技</translation>
    </message>
    <message>
        <source>Grants a move for the rest of the level.</source>
        <translation>このレベルの残りで使える技を与えます。</translation>
    </message>
    <message>
        <source>When it is taken.</source>
        <translation>取ったとき。</translation>
    </message>
    <message>
        <source>She must take it</source>
        <translation>取る必要がある</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Turns its wires on and off.</source>
        <translation>配線をオン・オフします。</translation>
    </message>
    <message>
        <source>She must work it</source>
        <translation>操作する必要がある</translation>
    </message>
    <message>
        <source>Logic gate</source>
        <translation>論理ゲート</translation>
    </message>
    <message>
        <source>Joins wires. The player does not see it.</source>
        <translation>配線をまとめます。プレイヤーには見えません。</translation>
    </message>
    <message>
        <source>Switched block</source>
        <translation>切り替えブロック</translation>
    </message>
    <message>
        <source>A wire makes it come and go.</source>
        <translation>配線で現れたり消えたりします。</translation>
    </message>
    <message>
        <source>Breakable block</source>
        <translation>壊せるブロック</translation>
    </message>
    <message>
        <source>The sword breaks it, and so does a wire.</source>
        <translation>剣でも配線でも壊れます。</translation>
    </message>
    <message>
        <source>When it breaks.</source>
        <translation>壊れたとき。</translation>
    </message>
    <message>
        <source>She must break it</source>
        <translation>壊す必要がある</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>She pushes it and stands on it. It holds plates down, floats, and comes back from a pit.</source>
        <translation>押したり乗ったりできます。感圧板を押さえ、水に浮き、穴に落ちても戻ります。</translation>
    </message>
    <message>
        <source>She must move it</source>
        <translation>動かす必要がある</translation>
    </message>
    <message>
        <source>Conveyor</source>
        <translation>ベルトコンベア</translation>
    </message>
    <message>
        <source>Carries what stands on it. A wire turns it round.</source>
        <translation>上のものを運びます。配線で向きが逆になります。</translation>
    </message>
    <message>
        <source>Below 0 it runs to the left.</source>
        <translation>0未満では左へ動きます。</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Slippery to stand on, and no hold for a wall jump.</source>
        <translation>滑りやすく、壁ジャンプもできません。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Blows her along, unless she crouches.</source>
        <translation>しゃがまないと流されます。</translation>
    </message>
    <message>
        <source>Blows</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>She swims up while jump is held, and leaps from the surface.</source>
        <translation>ジャンプを押している間は浮上し、水面から跳び出せます。</translation>
    </message>
    <message>
        <source>Walls within it are false, and things within it unseen, until she finds it.</source>
        <translation>中の壁は通り抜けられ、中のものは見つけるまで見えません。</translation>
    </message>
    <message>
        <source>When she finds it.</source>
        <translation>見つけたとき。</translation>
    </message>
    <message>
        <source>She must find it</source>
        <translation>見つける必要がある</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>部屋</translation>
    </message>
    <message>
        <source>While she is in it, the view stays in it. The view is 28 × 16 cells.</source>
        <translation>中にいる間、画面は部屋の外に出ません。画面は28×16マスです。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Called</source>
        <translation>呼び名</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>顔絵</translation>
    </message>
    <message>
        <source>Faces right</source>
        <translation>右を向く</translation>
    </message>
    <message>
        <source>Route mark</source>
        <translation>ルートの印</translation>
    </message>
    <message>
        <source>A place for Can It Be Skipped? The player does not see it.</source>
        <translation>「回避できる？」で調べる場所です。プレイヤーには見えません。</translation>
    </message>
    <message>
        <source>Extra moves</source>
        <translation>追加の技</translation>
    </message>
    <message>
        <source>She has these from the start. A New move pick-up grants one later.</source>
        <translation>最初から使えます。「新しい技」のアイテムで後から与えることもできます。</translation>
    </message>
    <message>
        <source>She must use</source>
        <translation>必須の技</translation>
    </message>
    <message>
        <source>She must not need</source>
        <translation>なくてもよい技</translation>
    </message>
    <message>
        <source>She must win this fight</source>
        <translation>この戦いに勝つ必要がある</translation>
    </message>
    <message>
        <source>She must ride it</source>
        <translation>乗る必要がある</translation>
    </message>
    <message>
        <source>Sets off what it is wired to.</source>
        <translation>配線の先を作動させます。</translation>
    </message>
    <message>
        <source>a level can have only %1 crates.</source>
        <translation>1つのレベルに置ける木箱は%1個までです。</translation>
    </message>
    <message>
        <source>--runs takes a number from 1 to %1</source>
        <translation>--runs には1から%1までの数を指定します</translation>
    </message>
    <message>
        <source>is not a Knight&apos;s Run level (%1)</source>
        <translation>Knight&apos;s Run のレベルではありません（%1）</translation>
    </message>
    <message>
        <source>Has bots of three skills play a level, and says where they fail.</source>
        <translation>3段階の腕前のボットにレベルを遊ばせ、失敗する場所を示します。</translation>
    </message>
    <message>
        <source>how often each skill plays; 100 unless given</source>
        <translation>腕前ごとのプレイ回数。既定は100</translation>
    </message>
    <message>
        <source>for the bots&apos; errors and the level&apos;s chances</source>
        <translation>ボットの誤差とレベルの乱数に使います</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>秘密</translation>
    </message>
    <message>
        <source>A hidden area.</source>
        <translation>隠しエリアです。</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>any</source>
        <translation>どれか</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1の反転</translation>
    </message>
    <message>
        <source>Wall jump: hold towards a wall to slide down it, and jump to kick off.</source>
        <translation>壁ジャンプ：壁に向かって押すとすべり降り、ジャンプで壁を蹴ります。</translation>
    </message>
    <message>
        <source>Down-thrust: in the air, hold down and attack to bounce off enemies and spikes.</source>
        <translation>下突き：空中で下を押しながら攻撃すると、敵やトゲで跳ね返ります。</translation>
    </message>
    <message>
        <source>Eight-way dash: hold up or down as you dash to aim it.</source>
        <translation>8方向ダッシュ：上か下を押しながらダッシュすると向きを変えられます。</translation>
    </message>
    <message>
        <source>Double jump: jump again in the air.</source>
        <translation>二段ジャンプ：空中でもう一度ジャンプします。</translation>
    </message>
    <message>
        <source>Moves: %1. The help says how to make them.</source>
        <translation>技：%1。出し方はヘルプにあります。</translation>
    </message>
    <message>
        <source>%1  at a wall</source>
        <translation>壁で  %1</translation>
    </message>
    <message>
        <source>%1  in the air</source>
        <translation>空中で  %1</translation>
    </message>
    <message>
        <source>Moves, toys and wires</source>
        <translation>技、ギミック、配線</translation>
    </message>
    <message>
        <source>Testing a level</source>
        <translation>レベルのテスト</translation>
    </message>
    <message>
        <source>There is no exit.</source>
        <translation>出口がありません。</translation>
    </message>
    <message>
        <source>No exit can be reached: each is walled off, or higher than any jump.</source>
        <translation>どの出口も壁で隔てられているか、ジャンプで届かない高さにあります。</translation>
    </message>
    <message>
        <source>There is no boss to defeat.</source>
        <translation>倒すべきボスがいません。</translation>
    </message>
    <message>
        <source>It has no time limit, so it goes on for ever.</source>
        <translation>制限時間がないため、いつまでも終わりません。</translation>
    </message>
    <message>
        <source>The enemies and gems give only %1 points.</source>
        <translation>敵と宝石で得られるのは%1点だけです。</translation>
    </message>
    <message>
        <source>Unseen in play</source>
        <translation>プレイ中は見えない</translation>
    </message>
    <message>
        <source>It still works, so tiles of your own can stand for it.</source>
        <translation>効果は残るので、自作のタイルで見た目を付けられます。</translation>
    </message>
    <message>
        <source>Speaks in sequences.</source>
        <translation>演出の中で話します。</translation>
    </message>
    <message>
        <source>moves that are brought into a level</source>
        <translation>レベルに持ち込む技</translation>
    </message>
    <message>
        <source>what must all be found in a level: secrets, gems or both</source>
        <translation>レベルですべて見つけるもの：secrets、gems、または両方</translation>
    </message>
    <message>
        <source>Boss music</source>
        <translation>ボスの音楽</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Victory music</source>
        <translation>勝利の音楽</translation>
    </message>
    <message>
        <source>Victory scenery</source>
        <translation>勝利の背景</translation>
    </message>
    <message>
        <source>Pit</source>
        <translation>奈落</translation>
    </message>
    <message>
        <source>Counts as a fall, wherever in the map it lies. The player does not see it.</source>
        <translation>マップのどこにあっても落下になります。プレイヤーには見えません。</translation>
    </message>
    <message>
        <source>A win from the start within this time earns it. Her ghost is then her fastest run.</source>
        <translation>スタートからこの時間内にクリアすると獲得できます。ゴーストは最速のプレイになります。</translation>
    </message>
    <message>
        <source>Keeps her moves</source>
        <translation>技を引き継ぐ</translation>
    </message>
    <message>
        <source>She brings the moves that she has picked up in the project&apos;s other levels.</source>
        <translation>プロジェクトのほかのレベルで拾った技を持ち込みます。</translation>
    </message>
    <message>
        <source>Bronze time</source>
        <translation>銅のタイム</translation>
    </message>
    <message>
        <source>Silver time</source>
        <translation>銀のタイム</translation>
    </message>
    <message>
        <source>Gold time</source>
        <translation>金のタイム</translation>
    </message>
    <message>
        <source>One who starts here has these, as if she had taken their pick-ups.</source>
        <translation>ここから始めると、拾ったものとしてこれらの技を使えます。</translation>
    </message>
    <message>
        <source>Gems: %1 of %2</source>
        <translation>宝石：%1 / %2</translation>
    </message>
    <message>
        <source>Secrets: %1 of %2</source>
        <translation>秘密：%1 / %2</translation>
    </message>
    <message>
        <source>Best time: %1</source>
        <translation>ベストタイム：%1</translation>
    </message>
    <message>
        <source>Assists</source>
        <translation>アシスト</translation>
    </message>
    <message>
        <source>Time Trials</source>
        <translation>タイムアタック</translation>
    </message>
    <message>
        <source>--%1 takes some of these, with commas between: %2</source>
        <translation>--%1 には次のものをカンマ区切りで指定します：%2</translation>
    </message>
    <message>
        <source>Cross the long night, and bring back the sun</source>
        <translation>長い夜を越えて、太陽を取り戻そう</translation>
    </message>
    <message>
        <source>Scores at a slower speed are marked, and kept apart.</source>
        <translation>速度を落としたスコアには印が付き、別に記録されます。</translation>
    </message>
    <message>
        <source>must be some of these, with commas between: %1</source>
        <translation>次のものをカンマ区切りで指定してください：%1</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>Assists. Scores made with them are marked, and kept apart.</source>
        <translation>アシスト。使ったスコアには印が付き、別に記録されます。</translation>
    </message>
    <message>
        <source>Endless hearts</source>
        <translation>ハート無限</translation>
    </message>
    <message>
        <source>Endless jumps</source>
        <translation>ジャンプ無限</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Gold takes %2</source>
        <translation>%1。金は %2 以内</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>The Long Night</source>
        <translation>長い夜</translation>
    </message>
    <message>
        <source>A better medal is easier to earn than a lesser one.</source>
        <translation>上位のメダルが下位のメダルより簡単に取れます。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Records marked &quot;%1&quot;</source>
        <translation>「%1」の印が付いた記録</translation>
    </message>
    <message>
        <source>A New Best Time</source>
        <translation>ベストタイム更新</translation>
    </message>
    <message>
        <source>Best before</source>
        <translation>これまでのベスト</translation>
    </message>
    <message>
        <source>From a checkpoint</source>
        <translation>中間地点から</translation>
    </message>
    <message>
        <source>The time does not count</source>
        <translation>タイムは記録されません</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>印</translation>
    </message>
    <message>
        <source>for a map: counts its solutions, and says which rules and pieces they need</source>
        <translation>マップの解を数え、必要なルールとピースを示します</translation>
    </message>
    <message>
        <source>Difficulty %L1 of %2</source>
        <translation>難しさ %L1 / %2</translation>
    </message>
    <message>
        <source>The map has too many positions to explain.</source>
        <translation>局面が多すぎて説明できません。</translation>
    </message>
    <message>
        <source>Over %L1 shortest solutions</source>
        <translation>最短解は%L1通り超</translation>
    </message>
    <message numerus="yes">
        <source>%n shortest solution(s)</source>
        <translation>
            <numerusform>最短解%n通り</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>必要: %1</translation>
    </message>
    <message>
        <source>The rest took too long to find</source>
        <translation>残りは時間切れ</translation>
    </message>
    <message>
        <source>Fill at Random</source>
        <translation>ランダムに埋める</translation>
    </message>
    <message>
        <source>Update the rules</source>
        <translation>ルールの更新</translation>
    </message>
    <message numerus="yes">
        <source>Update %n map(s) made from &quot;%1&quot;?</source>
        <translation>
            <numerusform>「%1」で作ったマップ%n個を更新しますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>These still have its earlier rules: %1. With the new ones, their pars may no longer hold, and their scores start afresh.</source>
        <translation>以前のルールのままのマップ: %1。新しいルールではパーが合わなくなることがあり、スコアは新しく記録されます。</translation>
    </message>
    <message>
        <source>A map was not updated.</source>
        <translation>マップを更新できませんでした。</translation>
    </message>
    <message>
        <source>A wall at %1</source>
        <translation>%1に壁</translation>
    </message>
    <message>
        <source>Clear %1</source>
        <translation>%1を空ける</translation>
    </message>
    <message>
        <source>Red mob %2 at %1</source>
        <translation>%1に赤モブ%2</translation>
    </message>
    <message>
        <source>Green mob %2 at %1</source>
        <translation>%1に緑モブ%2</translation>
    </message>
    <message>
        <source>Red tile %2 at %1</source>
        <translation>%1に赤タイル%2</translation>
    </message>
    <message>
        <source>Green tile %2 at %1</source>
        <translation>%1に緑タイル%2</translation>
    </message>
    <message>
        <source>Mobs, start and goal</source>
        <translation>モブ、スタート、ゴール</translation>
    </message>
    <message>
        <source>Red mob of size %1</source>
        <translation>サイズ%1の赤のモブ</translation>
    </message>
    <message>
        <source>Flag, for the goal &quot;%1&quot;</source>
        <translation>旗（目標「%1」用）</translation>
    </message>
    <message>
        <source>Green mob of size %1</source>
        <translation>サイズ%1の緑のモブ</translation>
    </message>
    <message>
        <source>Stack of any worth</source>
        <translation>任意の値のスタック</translation>
    </message>
    <message>
        <source>Second start, for a race</source>
        <translation>第2スタート（競走用）</translation>
    </message>
    <message>
        <source>Gates, plates, blocks and portals</source>
        <translation>ゲート、プレート、ブロック、ポータル</translation>
    </message>
    <message>
        <source>Red gate</source>
        <translation>赤のゲート</translation>
    </message>
    <message>
        <source>Green gate</source>
        <translation>緑のゲート</translation>
    </message>
    <message>
        <source>Plate, which opens the doors of its link</source>
        <translation>プレート（同じリンクのドアを開く）</translation>
    </message>
    <message>
        <source>Block to push</source>
        <translation>押せるブロック</translation>
    </message>
    <message>
        <source>Portal: place two</source>
        <translation>ポータル（2つ置く）</translation>
    </message>
    <message>
        <source>One way, up</source>
        <translation>一方通行（上）</translation>
    </message>
    <message>
        <source>One way, right</source>
        <translation>一方通行（右）</translation>
    </message>
    <message>
        <source>One way, down</source>
        <translation>一方通行（下）</translation>
    </message>
    <message>
        <source>One way, left</source>
        <translation>一方通行（左）</translation>
    </message>
    <message>
        <source>Pattern: this cell must end up red</source>
        <translation>パターン: このマスを赤にする</translation>
    </message>
    <message>
        <source>Pattern: this cell must end up green</source>
        <translation>パターン: このマスを緑にする</translation>
    </message>
    <message>
        <source>Pattern: this cell must end up blank</source>
        <translation>パターン: このマスを空にする</translation>
    </message>
    <message>
        <source>Intent: every win must stop on this cell</source>
        <translation>意図: どの解もこのマスに止まる</translation>
    </message>
    <message>
        <source>--size takes a width and a height from %1 to %2, such as 6x5</source>
        <translation>--size には 6x5 のように %1 から %2 の幅と高さを指定します</translation>
    </message>
    <message>
        <source>generate needs --par with a number from 1 on, or --date</source>
        <translation>generate には 1 以上の --par か --date が必要です</translation>
    </message>
    <message>
        <source>--date takes a day such as 2027-01-31</source>
        <translation>--date には 2027-01-31 のような日付を指定します</translation>
    </message>
    <message>
        <source>--date settles the puzzle, so --%1 cannot go with it</source>
        <translation>--date でパズルが決まるため、--%1 は併用できません</translation>
    </message>
    <message>
        <source>was not written. %1</source>
        <translation>書き出していません。%1</translation>
    </message>
    <message>
        <source>was not written. No such puzzle was found in %1 s: there may be none. Try a lower par, fewer needs, another size or more time.</source>
        <translation>書き出していません。%1秒では条件に合うパズルが見つからず、存在しない可能性があります。パーを下げるか、必要なルールを減らすか、サイズや時間を変えてください。</translation>
    </message>
    <message>
        <source>generate writes a .board, .tmx or .tmj file</source>
        <translation>generate が書き出すのは .board、.tmx、.tmj ファイルです</translation>
    </message>
    <message>
        <source>Writes an Interloper puzzle with one shortest solution.</source>
        <translation>最短解がひとつの Interloper のパズルを書き出します。</translation>
    </message>
    <message>
        <source>the length of that solution</source>
        <translation>その解の手数</translation>
    </message>
    <message>
        <source>switches of the rules that it must need, with commas between</source>
        <translation>必要とするルールのスイッチ（コンマ区切り）</translation>
    </message>
    <message>
        <source>6x5 unless given</source>
        <translation>既定は 6x5</translation>
    </message>
    <message>
        <source>cell, clear, pattern or bottom; any of the first three unless given</source>
        <translation>cell、clear、pattern、bottom のいずれか。既定は最初の3つのどれか</translation>
    </message>
    <message>
        <source>the rule set; the standard one unless given</source>
        <translation>ルールセット。既定は標準</translation>
    </message>
    <message>
        <source>the same seed gives the same puzzle</source>
        <translation>同じシードなら同じパズルになります</translation>
    </message>
    <message>
        <source>writes that day&apos;s daily puzzle instead</source>
        <translation>代わりにその日のデイリーパズルを書き出します</translation>
    </message>
    <message>
        <source>the board is over the limit of %1 blocks, or as many fixed pieces</source>
        <translation>ブロックまたは固定ピースが上限の%1個を超えています</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>独自ルール</translation>
    </message>
    <message>
        <source>its &quot;%1&quot; must be one of: %2</source>
        <translation>「%1」は次のいずれかにしてください: %2</translation>
    </message>
    <message>
        <source>The piece at %1: %2.</source>
        <translation>%1のピース: %2。</translation>
    </message>
    <message>
        <source>The map&apos;s &quot;needs&quot;: %1.</source>
        <translation>マップの「needs」: %1。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>The piece at %1 is on a wall.</source>
        <translation>%1のピースが壁の上にあります。</translation>
    </message>
    <message>
        <source>The portal at %1 shares its link with more than one other.</source>
        <translation>%1のポータルと同じリンクのものが2つ以上あります。</translation>
    </message>
    <message>
        <source>The portal at %1 leads nowhere: no other has its link.</source>
        <translation>%1のポータルには行き先がありません。同じリンクのものがありません。</translation>
    </message>
    <message>
        <source>The door at %1 never opens: no plate has its link.</source>
        <translation>%1のドアは開きません。同じリンクのプレートがありません。</translation>
    </message>
    <message>
        <source>The plate at %1 opens nothing: no door has its link.</source>
        <translation>%1のプレートは何も開きません。同じリンクのドアがありません。</translation>
    </message>
    <message>
        <source>You walk from cell to cell.</source>
        <translation>マスからマスへ歩きます。</translation>
    </message>
    <message>
        <source>Gray walks across coloured tiles.</source>
        <translation>灰色でも色タイルの上を通れます。</translation>
    </message>
    <message>
        <source>Mobs of your own colour block you too.</source>
        <translation>同じ色のモブも道をふさぎます。</translation>
    </message>
    <message>
        <source>Gray can pick up the tile that it stays on.</source>
        <translation>灰色はその場のタイルを取れます。</translation>
    </message>
    <message>
        <source>You hold one unit at most.</source>
        <translation>持てるのは1つまでです。</translation>
    </message>
    <message>
        <source>A stop on a blank fires one unit.</source>
        <translation>空きマスに止まると1つ撃ちます。</translation>
    </message>
    <message>
        <source>You cannot aim.</source>
        <translation>狙いは定められません。</translation>
    </message>
    <message>
        <source>Shots cannot hit enemies.</source>
        <translation>弾は敵に当てられません。</translation>
    </message>
    <message>
        <source>Shots cannot join friends.</source>
        <translation>弾は仲間と合体できません。</translation>
    </message>
    <message>
        <source>Enemies that meet both vanish, whatever their sizes.</source>
        <translation>ぶつかった敵どうしは大きさに関係なく消えます。</translation>
    </message>
    <message>
        <source>You may stop where there is nowhere to fire.</source>
        <translation>撃つ場所がなくても止まれます。</translation>
    </message>
    <message>
        <source>Mobs leave gray alone.</source>
        <translation>モブは灰色を追いません。</translation>
    </message>
    <message>
        <source>Mobs go for where you are.</source>
        <translation>モブは今いる場所へ向かってきます。</translation>
    </message>
    <message>
        <source>A mob with no target stands still.</source>
        <translation>目標のないモブは動きません。</translation>
    </message>
    <message>
        <source>Mobs move even when you stay.</source>
        <translation>とどまってもモブは動きます。</translation>
    </message>
    <message>
        <source>A mob beside its target has to move on.</source>
        <translation>目標の隣のモブも動き続けます。</translation>
    </message>
    <message>
        <source>Mobs walk through their enemies.</source>
        <translation>モブは敵をすり抜けます。</translation>
    </message>
    <message>
        <source>Mobs move however far away they are.</source>
        <translation>遠くのモブも動きます。</translation>
    </message>
    <message>
        <source>Enemies can touch without harm.</source>
        <translation>敵どうしが触れても何も起きません。</translation>
    </message>
    <message>
        <source>Mobs are never captured.</source>
        <translation>モブは捕獲されません。</translation>
    </message>
    <message>
        <source>Being boxed in does not kill you.</source>
        <translation>囲まれても負けません。</translation>
    </message>
    <message>
        <source>With no legal move you are stuck, not dead.</source>
        <translation>打てる手がなくても、負けではなく手詰まりです。</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>ゲート</translation>
    </message>
    <message>
        <source>A gate lets in its own colour, and nothing else.</source>
        <translation>ゲートは同じ色だけを通します。</translation>
    </message>
    <message>
        <source>Gates are shut to everyone.</source>
        <translation>ゲートは誰も通しません。</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>プレート</translation>
    </message>
    <message>
        <source>A door is open while you, a mob or a block stands on its plate.</source>
        <translation>あなた、モブ、ブロックのどれかがプレートに乗っているあいだ、ドアは開きます。</translation>
    </message>
    <message>
        <source>Plates open no doors.</source>
        <translation>プレートはドアを開きません。</translation>
    </message>
    <message>
        <source>Pushing</source>
        <translation>押す</translation>
    </message>
    <message>
        <source>Walk straight into a block to push it one cell, if there is room behind.</source>
        <translation>奥が空いていれば、ブロックへまっすぐ歩いて1マス押せます。</translation>
    </message>
    <message>
        <source>Blocks cannot be pushed.</source>
        <translation>ブロックは押せません。</translation>
    </message>
    <message>
        <source>One-way cells</source>
        <translation>一方通行のマス</translation>
    </message>
    <message>
        <source>Every step onto an arrow or off it goes the way that it points.</source>
        <translation>矢印に乗るときも降りるときも、その向きにしか進めません。</translation>
    </message>
    <message>
        <source>Arrows can be crossed in any direction.</source>
        <translation>矢印はどの向きにも通れます。</translation>
    </message>
    <message>
        <source>Portals</source>
        <translation>ポータル</translation>
    </message>
    <message>
        <source>Two portals of one number are one step apart, for you and for mobs.</source>
        <translation>同じ番号のポータルは、あなたにもモブにも1歩の距離です。</translation>
    </message>
    <message>
        <source>Portals lead nowhere.</source>
        <translation>ポータルはどこにもつながりません。</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3.</source>
        <translation>%1は%3ではなく%2です。</translation>
    </message>
    <message>
        <source>%1 %2, instead of %3.</source>
        <translation>%1: %3ではなく%2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the switches: %2</source>
        <translation>「%1」は次のスイッチのどれでもありません: %2</translation>
    </message>
    <message>
        <source>These rules have &quot;%1&quot; off, so no puzzle can need it.</source>
        <translation>このルールでは「%1」がオフなので、それを必要とするパズルは作れません。</translation>
    </message>
    <message>
        <source>Every cell is locked.</source>
        <translation>すべてのマスがロックされています。</translation>
    </message>
    <message>
        <source>Daily Puzzle</source>
        <translation>デイリーパズル</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>星 %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>hinted</source>
        <translation>ヒントあり</translation>
    </message>
    <message>
        <source>Copy the Result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Borrow a colour, and slip past the mobs</source>
        <translation>色を借りて、モブをすり抜けよう</translation>
    </message>
    <message>
        <source>Show the next mob&apos;s range</source>
        <translation>次のモブの範囲を表示</translation>
    </message>
    <message>
        <source>You Won, with a Hint</source>
        <translation>ヒントありで勝利</translation>
    </message>
    <message>
        <source>Turn %1, marked on the board, lost the game. Ask for a hint again to go back to before it.</source>
        <translation>盤上に印のある%1ターン目が敗着です。もう一度ヒントを使うと、その前に戻ります。</translation>
    </message>
    <message>
        <source>No win is in sight after turn %1, marked on the board. Ask for a hint again to go back to before it.</source>
        <translation>盤上に印のある%1ターン目から先は勝ちが見つかりません。もう一度ヒントを使うと、その前に戻ります。</translation>
    </message>
    <message>
        <source>Hinted: two stars at most</source>
        <translation>ヒントあり: 星は2つまで</translation>
    </message>
    <message>
        <source>Pause to read them all.</source>
        <translation>一時停止で全部読めます。</translation>
    </message>
    <message>
        <source>Choose the cell again, or Go, to play this move.</source>
        <translation>もう一度マスを選ぶか決定すると、この手を打ちます。</translation>
    </message>
    <message>
        <source>TOO SLOW</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>DEAD</source>
        <translation>やられた</translation>
    </message>
    <message>
        <source>Tap the board to try again.</source>
        <translation>盤をタップするとやり直します。</translation>
    </message>
    <message>
        <source>Click the board to try again.</source>
        <translation>盤をクリックするとやり直します。</translation>
    </message>
    <message>
        <source>Hint finds the turn that lost the game.</source>
        <translation>ヒントで敗着のターンがわかります。</translation>
    </message>
    <message>
        <source>End Game gives this game up, and scores the row that you have reached.</source>
        <translation>ゲームを終了すると、到達した行がスコアになります。</translation>
    </message>
    <message>
        <source>End Game gives this game up.</source>
        <translation>終了すると、このゲームは続けられません。</translation>
    </message>
    <message>
        <source>Leave keeps it, to go on with later.</source>
        <translation>退出すれば保存され、あとで続けられます。</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>このゲームについて</translation>
    </message>
    <message>
        <source>While you are gray, every mob hunts you. Boxed in, you die.</source>
        <translation>灰色のあいだは全モブに狙われます。囲まれると負けです。</translation>
    </message>
    <message>
        <source>A stop on a blank costs you %1, and what you spend comes out as a %1 mob.</source>
        <translation>空きマスに止まると%1を消費し、それが%1のモブになって出てきます。</translation>
    </message>
    <message>
        <source>Taking %1 fires its opposite: a %2 mob, as large as what you take.</source>
        <translation>%1を取ると逆の色が撃ち出されます。取った量と同じ大きさの%2のモブです。</translation>
    </message>
    <message>
        <source>Taking %1 fires its opposite: a %2 mob.</source>
        <translation>%1を取ると逆の色、%2のモブが撃ち出されます。</translation>
    </message>
    <message>
        <source>The %1 mob becomes %2 %3</source>
        <translation>%1のモブが%3の%2になる</translation>
    </message>
    <message>
        <source>%1 gate</source>
        <translation>%1のゲート</translation>
    </message>
    <message>
        <source>plate %1</source>
        <translation>プレート%1</translation>
    </message>
    <message>
        <source>one way, %1</source>
        <translation>一方通行、%1</translation>
    </message>
    <message>
        <source>portal %1</source>
        <translation>ポータル%1</translation>
    </message>
    <message>
        <source>shut door %1</source>
        <translation>閉じたドア%1</translation>
    </message>
    <message>
        <source>open door %1</source>
        <translation>開いたドア%1</translation>
    </message>
    <message>
        <source>block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Push the block %1</source>
        <translation>ブロックを%1へ押す</translation>
    </message>
    <message>
        <source>There should be one shortest solution, but there are %L1.</source>
        <translation>最短解はひとつのはずですが、%L1通りあります。</translation>
    </message>
    <message numerus="yes">
        <source>A win in %n turn(s) does without the rule &quot;%1&quot;.</source>
        <translation>
            <numerusform>ルール「%1」なしで%nターンで勝てます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win in %n turn(s) never stops at %1.</source>
        <translation>
            <numerusform>%1に止まらずに%nターンで勝てます。</numerusform>
        </translation>
    </message>
    <message>
        <source>--explain is for maps, and this is a level</source>
        <translation>--explain はマップ用で、これはレベルです</translation>
    </message>
    <message>
        <source>Mechanisms, pattern cells and intent</source>
        <translation>仕掛け、パターン、意図</translation>
    </message>
    <message>
        <source>First moves that still win: %1 of %2, %3 in the fewest turns</source>
        <translation>勝てる初手: %2手中%1手、最短は%3手</translation>
    </message>
    <message>
        <source>First moves that still win: at least %1 of %2, %3 in the fewest turns</source>
        <translation>勝てる初手: %2手中%1手以上、最短は%3手</translation>
    </message>
    <message>
        <source>This is not the hinted move. Hint puts the cursor back on it.</source>
        <translation>これはヒントの手ではありません。ヒントでカーソルが戻ります。</translation>
    </message>
    <message>
        <source>You are back before turn %1, and can still win. Try another move.</source>
        <translation>%1ターン目の前に戻りました。まだ勝てます。別の手を試しましょう。</translation>
    </message>
    <message>
        <source>%1, by portal</source>
        <translation>%1（ポータル）</translation>
    </message>
    <message>
        <source>This move captures, and wins</source>
        <translation>この手で捕獲して勝ち</translation>
    </message>
    <message>
        <source>A door opens</source>
        <translation>ドアが開く</translation>
    </message>
    <message>
        <source>A door shuts</source>
        <translation>ドアが閉まる</translation>
    </message>
    <message>
        <source>This cell must end up blank. Picking a tile up leaves a blank.</source>
        <translation>このマスは空にします。タイルを取ると空になります。</translation>
    </message>
    <message>
        <source>This cell must end up in its badge&apos;s colour. Lay that colour down here.</source>
        <translation>このマスは印の色にします。その色をここに置きましょう。</translation>
    </message>
    <message>
        <source>This cell must end up in its badge&apos;s colour. Capture such a mob here.</source>
        <translation>このマスは印の色にします。その色のモブをここで捕らえましょう。</translation>
    </message>
    <message>
        <source>It follows you, as you hold more than its size.</source>
        <translation>サイズより多く持っているので、ついてきます。</translation>
    </message>
    <message>
        <source>--system takes one of: %1</source>
        <translation>--system には次のいずれかを指定します: %1</translation>
    </message>
    <message>
        <source>Writes a folder that plays the project with nothing installed.</source>
        <translation>何もインストールせずにプロジェクトを遊べるフォルダーを書き出します。</translation>
    </message>
    <message>
        <source>linux or windows; this one unless given</source>
        <translation>linux または windows。指定がなければこのシステム</translation>
    </message>
    <message>
        <source>is not a folder</source>
        <translation>フォルダーではありません</translation>
    </message>
    <message>
        <source>lies in the project, so the game would come to hold itself</source>
        <translation>プロジェクトの中にあるため、ゲームが自分自身を含んでしまいます</translation>
    </message>
    <message>
        <source>holds a game for %1, and is not overwritten</source>
        <translation>%1 用のゲームが入っているため、上書きしません</translation>
    </message>
    <message>
        <source>holds other files, and is not overwritten</source>
        <translation>ほかのファイルが入っているため、上書きしません</translation>
    </message>
    <message>
        <source>is damaged: it has no icon</source>
        <translation>壊れています。アイコンがありません</translation>
    </message>
    <message>
        <source>The player for %1 is not installed. Unpack %2 beside Tricade&apos;s program, or in %3.</source>
        <translation>%1 用のプレイヤーがインストールされていません。%2 を Tricade のプログラムと同じ場所か %3 に展開してください。</translation>
    </message>
    <message>
        <source>This game cannot be played.</source>
        <translation>このゲームはプレイできません。</translation>
    </message>
    <message>
        <source>If it came as a zip, unpack the whole folder first.</source>
        <translation>zip で受け取った場合は、先にフォルダー全体を展開してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a game</source>
        <translation>「%1」はコマンドでもゲームでもありません</translation>
    </message>
    <message>
        <source>Plays the game beside this program, or the game file that is given.</source>
        <translation>このプログラムと同じ場所のゲーム、または指定したゲームファイルを遊びます。</translation>
    </message>
    <message>
        <source>Export the Game</source>
        <translation>ゲームを書き出す</translation>
    </message>
    <message>
        <source>This writes a folder that plays your game on a computer without Tricade.</source>
        <translation>Tricade のないコンピューターでもゲームを遊べるフォルダーを書き出します。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>書き出す(&amp;E)</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 %2 版</translation>
    </message>
    <message>
        <source>It replaces the earlier one there, &quot;%1&quot;.</source>
        <translation>そこにある以前の「%1」を置き換えます。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>書き出し中…</translation>
    </message>
    <message>
        <source>Exported to %1 (%2).</source>
        <translation>%1 に書き出しました (%2)。</translation>
    </message>
    <message>
        <source>Zip that whole folder and send it. Your friend unpacks it, and starts &quot;%1&quot;.</source>
        <translation>このフォルダー全体を zip にして送ってください。受け取った人は展開して「%1」を起動します。</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>このまま書き出す(&amp;E)</translation>
    </message>
    <message>
        <source>Show the &amp;Folder</source>
        <translation>フォルダーを表示(&amp;F)</translation>
    </message>
    <message>
        <source>Warns: flashes, and faces the hero</source>
        <translation>予告: 点滅して主人公の方を向く</translation>
    </message>
    <message>
        <source>Speed of levels</source>
        <translation>レベルの速度</translation>
    </message>
    <message>
        <source>Press %1, or tap, for the next line. Hold it to skip.</source>
        <translation>%1 かタップで次のせりふへ。長押しでスキップ。</translation>
    </message>
    <message>
        <source>also writes the folder as a zip beside it</source>
        <translation>フォルダーの zip も隣に書き出します</translation>
    </message>
    <message>
        <source>The home screen cannot be shown. Install Tricade again.</source>
        <translation>ホーム画面を表示できません。Tricade を再インストールしてください。</translation>
    </message>
    <message>
        <source>Also make a &amp;zip of it, to send</source>
        <translation>送るための zip も作る(&amp;Z)</translation>
    </message>
    <message>
        <source>Send &quot;%1&quot; (%2), which lies beside it. Your friend unpacks that, and starts &quot;%3&quot;.</source>
        <translation>隣にある「%1」（%2）を送ってください。受け取った人は展開して「%3」を起動します。</translation>
    </message>
    <message>
        <source>Songs are played with hearts, by arcade scoring. A player&apos;s very first song cannot be lost.</source>
        <translation>曲はハートのあるアーケード方式で遊びます。プレイヤーが初めて遊ぶ曲は失敗になりません。</translation>
    </message>
    <message>
        <source>Every piece matters</source>
        <translation>不要なピースなし</translation>
    </message>
    <message numerus="yes">
        <source>%n idle piece(s), dimmed, would not be missed</source>
        <translation>
            <numerusform>なくても変わらないピース%n個（薄く表示）</numerusform>
        </translation>
    </message>
    <message>
        <source>Needs no particular rule</source>
        <translation>必要なルールなし</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Use either row of keys, a pad or touch.</source>
        <translation>どちらの列のキーでも、パッドやタッチでも遊べます。</translation>
    </message>
    <message>
        <source>Misses with stray presses</source>
        <translation>空押しを含むミス</translation>
    </message>
    <message>
        <source>This music cannot be played.</source>
        <translation>この音楽は再生できません。</translation>
    </message>
    <message>
        <source>Even Out the Tempo</source>
        <translation>テンポをならす</translation>
    </message>
    <message>
        <source>The selection gets one tempo. Its two ends, and all that follows, stay on the music. If the beat has slipped in it, change the number of beats.</source>
        <translation>選択範囲のテンポを一つにします。両端とそれ以降は音楽に合ったままです。範囲内で拍がずれている場合は、拍数を変えてください。</translation>
    </message>
    <message>
        <source>That is %L1 BPM. Before it comes %L2, and after it %L3.</source>
        <translation>%L1 BPM になります。直前は %L2、直後は %L3 です。</translation>
    </message>
    <message>
        <source>The first step comes less than a second into the music. Trim and Convert the Music can put silence in front.</source>
        <translation>最初のステップが音楽の開始から 1 秒未満です。「音楽をトリミングして変換」で先頭に無音を入れられます。</translation>
    </message>
    <message>
        <source>&amp;Even Out the Tempo…</source>
        <translation>テンポをならす(&amp;E)…</translation>
    </message>
    <message>
        <source>the first notes come before the music starts.</source>
        <translation>最初のノーツが音楽の開始より前にあります。</translation>
    </message>
    <message>
        <source>first select from a beat that is on the music to a later one that is.</source>
        <translation>先に、音楽に合っている拍から、その後の合っている拍までを選択してください。</translation>
    </message>
    <message>
        <source>The charts are drafted again.</source>
        <translation>譜面は下書きし直されます。</translation>
    </message>
    <message>
        <source>The notes in it keep their times.</source>
        <translation>範囲内のノーツは時刻を保ちます。</translation>
    </message>
    <message>
        <source>The notes in it keep their beats, and so move against the music. Check them, or draft them again.</source>
        <translation>範囲内のノーツは拍を保つため、音楽に対して動きます。確認するか、下書きし直してください。</translation>
    </message>
    <message>
        <source>Carry to the Repeats</source>
        <translation>繰り返し部分へコピー</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>Start a &amp;Measure Here</source>
        <translation>ここを小節の頭にする(&amp;M)</translation>
    </message>
    <message>
        <source>Sou&amp;nd in Front of the Notes</source>
        <translation>音をノーツの手前に表示(&amp;N)</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>「%1」に失敗しました。</translation>
    </message>
    <message>
        <source>This music comes again at these measures. The notes of the ticked ones are replaced. Click one to see it.</source>
        <translation>この音楽は次の小節で再び現れます。チェックした小節のノーツは置き換えられます。クリックするとその場所を表示します。</translation>
    </message>
    <message>
        <source>%1 has steps in under a third of the music. Is it finished?</source>
        <translation>%1 のステップは曲の3分の1未満にしかありません。完成していますか？</translation>
    </message>
    <message>
        <source>&amp;Stop for the Selection</source>
        <translation>選択範囲の間停止する(&amp;S)</translation>
    </message>
</context>
<context>
    <name>tricade::BindingTable</name>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Add Another…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>既定に戻す</translation>
    </message>
    <message>
        <source>That was in use, and has been taken from: %1</source>
        <translation>使用中だったため、次の割り当てを解除しました: %1</translation>
    </message>
    <message>
        <source>That is also bound to: %1. Only one of them can work.</source>
        <translation>次にも割り当てられています: %1。使えるのはどちらか一方です。</translation>
    </message>
</context>
<context>
    <name>tricade::ChoiceCard</name>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1を編集</translation>
    </message>
</context>
<context>
    <name>tricade::ControlsPage</name>
    <message>
        <source>Control</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Pad</source>
        <translation>パッド</translation>
    </message>
    <message>
        <source>Game and player</source>
        <translation>ゲームとプレイヤー</translation>
    </message>
    <message>
        <source>Every game</source>
        <translation>全ゲーム共通</translation>
    </message>
    <message>
        <source>Menus, with a pad</source>
        <translation>メニュー（パッド）</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1P</translation>
    </message>
    <message>
        <source>Set Up…</source>
        <translation>セットアップ…</translation>
    </message>
    <message>
        <source>Step on each arrow of this pad</source>
        <translation>このパッドの矢印を順に踏みます</translation>
    </message>
    <message>
        <source>No pad is plugged in. You can plug one in now.</source>
        <translation>パッドが接続されていません。今すぐ接続できます。</translation>
    </message>
    <message>
        <source>A lone player can use the keys of both players. If a key is listed twice, it acts as part of the set of keys that you were just using.</source>
        <translation>1人で遊ぶときは両プレイヤーのキーを使えます。2か所にあるキーは、直前に使っていたキーの組の一部として働きます。</translation>
    </message>
</context>
<context>
    <name>tricade::Document</name>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
</context>
<context>
    <name>tricade::DocumentStore</name>
    <message>
        <source>is no longer open</source>
        <translation>すでに閉じられています</translation>
    </message>
    <message>
        <source>this version has no editor for it</source>
        <translation>このバージョンには対応するエディターがありません</translation>
    </message>
    <message>
        <source>is open, or is used by an open file; close that first</source>
        <translation>開かれているか、開いているファイルが使用しています。先に閉じてください</translation>
    </message>
</context>
<context>
    <name>tricade::Editor</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
</context>
<context>
    <name>tricade::EditorTabs</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Not saved in your project yet</source>
        <translation>プロジェクトに未保存</translation>
    </message>
    <message>
        <source>Unsaved changes in %1</source>
        <translation>%1 に未保存の変更があります</translation>
    </message>
</context>
<context>
    <name>tricade::EncodingChooser</name>
    <message>
        <source>The text in this encoding</source>
        <translation>この文字コードで読んだテキスト</translation>
    </message>
    <message>
        <source>&amp;Encoding:</source>
        <translation>文字コード(&amp;E):</translation>
    </message>
    <message>
        <source>Choose the Encoding</source>
        <translation>文字コードを選ぶ</translation>
    </message>
    <message>
        <source>Choose the encoding in which the text of &quot;%1&quot; looks right. Your edits stay, but can no longer be undone. You can choose again until you save, which writes UTF-8.</source>
        <translation>「%1」のテキストが正しく見える文字コードを選んでください。編集内容は残りますが、元に戻せなくなります。保存するまでは選び直せます。保存すると UTF-8 になります。</translation>
    </message>
</context>
<context>
    <name>tricade::FileActions</name>
    <message>
        <source>Rena&amp;me…</source>
        <translation>名前を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>De&amp;lete the File…</source>
        <translation>ファイルを削除(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;What Uses This?</source>
        <translation>使用箇所を検索(&amp;W)</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>以前の版(&amp;V)…</translation>
    </message>
    <message>
        <source>Looking for what uses it…</source>
        <translation>使用箇所を検索中…</translation>
    </message>
    <message>
        <source>These use it, and must be saved first.</source>
        <translation>次のファイルが使用しています。先に保存してください。</translation>
    </message>
    <message>
        <source>The file was not renamed.</source>
        <translation>ファイル名を変更できませんでした。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Renaming…</source>
        <translation>名前を変更中…</translation>
    </message>
    <message>
        <source>Renamed &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>「%1」を「%2」に変更しました。</translation>
    </message>
    <message>
        <source>These files cannot be read, so they still have the old name.</source>
        <translation>次のファイルは読み込めないため、古い名前を参照したままです。</translation>
    </message>
    <message>
        <source>The file was not deleted.</source>
        <translation>ファイルを削除できませんでした。</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Nothing else in the project uses it. This can be undone.</source>
        <translation>プロジェクト内のほかのファイルは使用していません。この操作は元に戻せます。</translation>
    </message>
    <message>
        <source>These files use it, and will miss it:
%1

This can be undone.</source>
        <translation>使用している次のファイルから参照できなくなります:
%1

この操作は元に戻せます。</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;.</source>
        <translation>「%1」を削除しました。</translation>
    </message>
    <message>
        <source>The project cannot be searched.</source>
        <translation>プロジェクトを検索できません。</translation>
    </message>
    <message>
        <source>No saved file in the project uses &quot;%1&quot;.</source>
        <translation>「%1」を使用する保存済みファイルは、プロジェクトにありません。</translation>
    </message>
    <message>
        <source>These files use &quot;%1&quot;:</source>
        <translation>「%1」を使用しているファイル:</translation>
    </message>
    <message>
        <source>That version was not restored.</source>
        <translation>その版を復元できませんでした。</translation>
    </message>
    <message>
        <source>Restored an earlier version of &quot;%1&quot;. What it replaced is under Earlier Versions.</source>
        <translation>「%1」の以前の版を復元しました。復元前の内容は「以前の版」にあります。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>That cannot be undone now.</source>
        <translation>今は元に戻せません。</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>&amp;Undo Rename or Delete</source>
        <translation>名前変更・削除を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo Renaming &quot;%1&quot;</source>
        <translation>「%1」の名前変更を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo Deleting &quot;%1&quot;</source>
        <translation>「%1」の削除を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>以前の版…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Files that Tricade opens (%1);;All files (*)</source>
        <translation>Tricade で開けるファイル (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>No copy was made.</source>
        <translation>コピーを作成できませんでした。</translation>
    </message>
    <message>
        <source>New name for the file &quot;%1&quot;:</source>
        <translation>ファイル「%1」の新しい名前:</translation>
    </message>
    <message>
        <source>These files use it, and will be updated:
%1</source>
        <translation>次のファイルが使用しており、更新されます:
%1</translation>
    </message>
    <message>
        <source>Delete the folder &quot;%1&quot;, with all that is in it?</source>
        <translation>フォルダー「%1」を中身ごと削除しますか？</translation>
    </message>
    <message>
        <source>Restored an earlier version of &quot;%1&quot; as unsaved changes, because this kind of file cannot hold all of it.</source>
        <translation>この種類のファイルにはすべてを保存できないため、「%1」の以前の版を未保存の変更として復元しました。</translation>
    </message>
    <message>
        <source>%1 (earlier)</source>
        <translation>%1（以前の版）</translation>
    </message>
    <message>
        <source>Deleted &quot;%1&quot;. An open file still uses it, and saving that would write it again.</source>
        <translation>「%1」を削除しました。開いているファイルがまだ使用しているため、保存すると再び書き込まれます。</translation>
    </message>
    <message>
        <source>New name for the file &quot;%1&quot; and its folder:</source>
        <translation>ファイル「%1」とそのフォルダーの新しい名前:</translation>
    </message>
</context>
<context>
    <name>tricade::FormDialog</name>
    <message>
        <source>Images (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>Find and Replace Tiles</source>
        <translation>タイルの検索と置換</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後</translation>
    </message>
    <message>
        <source>In every layer that is not locked</source>
        <translation>ロックされていない全レイヤー</translation>
    </message>
    <message>
        <source>Select Them</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Cells found: %1</source>
        <translation>該当マス: %1</translation>
    </message>
    <message>
        <source>Cells found in the selection: %1</source>
        <translation>選択範囲内の該当マス: %1</translation>
    </message>
    <message>
        <source>Erase Them</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Replace Them</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace tiles</source>
        <translation>タイルの置換</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>基準位置</translation>
    </message>
    <message>
        <source>Resize the Map</source>
        <translation>マップのサイズ変更</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> マス</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>That is over the limit for cells.</source>
        <translation>マス数の上限を超えています。</translation>
    </message>
    <message>
        <source>Tiles that will be cut off: %1</source>
        <translation>切り取られるタイル: %1</translation>
    </message>
    <message>
        <source>No tiles will be cut off.</source>
        <translation>切り取られるタイルはありません。</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>マップのサイズ変更</translation>
    </message>
    <message>
        <source>tiles: %1</source>
        <translation>タイル: %1</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>オブジェクト: %1</translation>
    </message>
    <message>
        <source>What Is Solid?</source>
        <translation>壁・床の指定</translation>
    </message>
    <message>
        <source>Tick the layers in which everything is solid.</source>
        <translation>全体を壁・床にするレイヤーをチェックしてください。</translation>
    </message>
    <message>
        <source>Or click the tiles that are solid wherever they lie.</source>
        <translation>または、どこでも壁・床にするタイルをクリックしてください。</translation>
    </message>
    <message>
        <source>The marks are kept as &quot;collision&quot; properties, in the map and its tilesets.</source>
        <translation>指定は &quot;collision&quot; プロパティとして、マップとタイルセットに保存されます。</translation>
    </message>
    <message>
        <source>Mark what is solid</source>
        <translation>壁・床の指定</translation>
    </message>
    <message>
        <source>New Tileset</source>
        <translation>新しいタイルセット</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>タイル幅</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>タイル高さ</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>See-through colour</source>
        <translation>透過色</translation>
    </message>
    <message>
        <source>None, or #RRGGBB</source>
        <translation>なし、または #RRGGBB</translation>
    </message>
    <message>
        <source>Tiles fill their cell</source>
        <translation>タイルをマスに合わせる</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>タイル数: %1</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>タイルセットの追加</translation>
    </message>
    <message>
        <source>Cell Size</source>
        <translation>マスの大きさ</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>マスの大きさ</translation>
    </message>
    <message>
        <source>Make it that of your tiles, and Tiled shows the map as it is shown here.
The game plays the same at any size.</source>
        <translation>タイルと同じ大きさにすると、Tiled でもここと同じように表示されます。
どの大きさでもゲームの動きは変わりません。</translation>
    </message>
    <message>
        <source>Change the cell size</source>
        <translation>マスの大きさを変更</translation>
    </message>
</context>
<context>
    <name>tricade::GameOpener</name>
    <message>
        <source>Remix…</source>
        <translation>リミックス…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>配る…</translation>
    </message>
    <message>
        <source>The game will not stay on your home screen.</source>
        <translation>このゲームはホーム画面に残りません。</translation>
    </message>
    <message>
        <source>This game cannot be played. Ask for the file again.</source>
        <translation>このゲームはプレイできません。ファイルをもう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>The game was not remixed.</source>
        <translation>ゲームをリミックスできませんでした。</translation>
    </message>
    <message>
        <source>Remove this game from your home screen?</source>
        <translation>このゲームをホーム画面から削除しますか?</translation>
    </message>
    <message>
        <source>Your progress is kept, in case you open its file again.</source>
        <translation>進行状況は残るので、ファイルを開き直せば続きから遊べます。</translation>
    </message>
    <message>
        <source>The game was not removed.</source>
        <translation>ゲームを削除できませんでした。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>tricade::GamePage</name>
    <message>
        <source>has nothing to play yet</source>
        <translation>まだ遊べるものがありません</translation>
    </message>
    <message>
        <source>names a stage that is not in it: %1</source>
        <translation>含まれていないステージを指定しています: %1</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>続きから: %1</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度プレイ</translation>
    </message>
    <message>
        <source>Stages (%1 of %2 won)</source>
        <translation>ステージ (%1 / %2 クリア)</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Send Your Runs…</source>
        <translation>プレイ記録を送る…</translation>
    </message>
    <message>
        <source>Start Over…</source>
        <translation>最初からやり直す…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>タイトル画面</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Your progress was not saved. %1</source>
        <translation>進行状況を保存できませんでした。%1</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Start this game over?</source>
        <translation>このゲームを最初からやり直しますか?</translation>
    </message>
    <message>
        <source>It forgets which stages you have won. Your scores stay.</source>
        <translation>クリアしたステージの記録が消えます。スコアは残ります。</translation>
    </message>
    <message>
        <source>Your progress was not saved.</source>
        <translation>進行状況を保存できませんでした。</translation>
    </message>
    <message>
        <source>Send Your Runs</source>
        <translation>プレイ記録を送る</translation>
    </message>
    <message>
        <source>This writes a small file for the game&apos;s author. It holds the way that you took
through each stage, how each try ended, and this name:</source>
        <translation>ゲームの作者に送る小さなファイルを作ります。各ステージで通った道、
それぞれの結果、そして次の名前が入ります:</translation>
    </message>
    <message>
        <source>A player&apos;s runs (*.%1)</source>
        <translation>プレイ記録 (*.%1)</translation>
    </message>
    <message>
        <source>Your runs were not written.</source>
        <translation>プレイ記録を書き出せませんでした。</translation>
    </message>
    <message>
        <source>must end in .%1</source>
        <translation>.%1 で終わる必要があります</translation>
    </message>
    <message>
        <source>Your runs are in %1.</source>
        <translation>プレイ記録を %1 に保存しました。</translation>
    </message>
    <message>
        <source>Send that file to the author, who can open it in Tricade.</source>
        <translation>このファイルを作者に送ってください。Tricade で開けます。</translation>
    </message>
</context>
<context>
    <name>tricade::GameScreen</name>
    <message>
        <source>The sound device was lost.</source>
        <translation>サウンドデバイスが切断されました。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>ポーズ</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>ゲーム終了</translation>
    </message>
    <message>
        <source>Back to the Editor</source>
        <translation>エディターに戻る</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>The game cannot go on.</source>
        <translation>ゲームを続行できません。</translation>
    </message>
    <message>
        <source>OpenGL is not available, so the games are drawn without it and may be slower.</source>
        <translation>OpenGLを使えないため、ゲームの描画が遅くなることがあります。</translation>
    </message>
    <message>
        <source>No sound device was found, so the games play silently.</source>
        <translation>サウンドデバイスが見つからないため、ゲームは無音になります。</translation>
    </message>
    <message>
        <source>Turn Sound On</source>
        <translation>サウンドをオン</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>The replay will play only while its file stays as it is. %1</source>
        <translation>このリプレイは、元のファイルが変更されない間だけ再生できます。%1</translation>
    </message>
</context>
<context>
    <name>tricade::GameWindow</name>
    <message>
        <source>There is trouble with your scores.</source>
        <translation>スコアに問題があります。</translation>
    </message>
    <message>
        <source>This cannot be played.</source>
        <translation>これはプレイできません。</translation>
    </message>
    <message>
        <source>The replay was not written.</source>
        <translation>リプレイを書き出せませんでした。</translation>
    </message>
</context>
<context>
    <name>tricade::HomeModel</name>
    <message>
        <source>%1 of %2 won</source>
        <translation>%1 / %2 クリア</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>まだ何もありません</translation>
    </message>
    <message>
        <source>Your project</source>
        <translation>あなたのプロジェクト</translation>
    </message>
    <message>
        <source>A recent project</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>Editing</source>
        <translation>編集</translation>
    </message>
</context>
<context>
    <name>tricade::MainWindow</name>
    <message>
        <source>The project was not packed.</source>
        <translation>プロジェクトをパックできませんでした。</translation>
    </message>
    <message>
        <source>The project cannot be opened.</source>
        <translation>プロジェクトを開けません。</translation>
    </message>
    <message>
        <source>Your project is now %1. Open tabs still save to their own files.</source>
        <translation>プロジェクトは %1 になりました。開いているタブは、引き続き元のファイルに保存されます。</translation>
    </message>
    <message>
        <source>This game cannot be played.</source>
        <translation>このゲームはプレイできません。</translation>
    </message>
    <message>
        <source>The game was not shared.</source>
        <translation>ゲームを書き出せませんでした。</translation>
    </message>
    <message>
        <source>The project was not made.</source>
        <translation>プロジェクトを作成できませんでした。</translation>
    </message>
    <message>
        <source>The game was not exported.</source>
        <translation>ゲームは書き出されませんでした。</translation>
    </message>
</context>
<context>
    <name>tricade::Manual</name>
    <message>
        <source>Tricade Help</source>
        <translation>Tricadeヘルプ</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>These pages are in English.</source>
        <translation>このヘルプは英語です。</translation>
    </message>
</context>
<context>
    <name>tricade::MenuPage</name>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
</context>
<context>
    <name>tricade::NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>tricade::PadSetupDialog</name>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Set Up a New Pad</source>
        <translation>新しいパッドのセットアップ</translation>
    </message>
    <message>
        <source>Set Up a Pad</source>
        <translation>パッドのセットアップ</translation>
    </message>
    <message>
        <source>Step on the left arrow</source>
        <translation>左の矢印を踏んでください</translation>
    </message>
    <message>
        <source>Step on the down arrow</source>
        <translation>下の矢印を踏んでください</translation>
    </message>
    <message>
        <source>Step on the up arrow</source>
        <translation>上の矢印を踏んでください</translation>
    </message>
    <message>
        <source>Step on the right arrow</source>
        <translation>右の矢印を踏んでください</translation>
    </message>
    <message>
        <source>Stand on left and right together</source>
        <translation>左と右を同時に踏んでください</translation>
    </message>
    <message>
        <source>Stand on up and down together</source>
        <translation>上と下を同時に踏んでください</translation>
    </message>
    <message>
        <source>Step on Start</source>
        <translation>スタートを踏んでください</translation>
    </message>
    <message>
        <source>Step on Select or Back</source>
        <translation>セレクトかバックを踏んでください</translation>
    </message>
    <message>
        <source>The pad is set up</source>
        <translation>パッドの準備ができました</translation>
    </message>
    <message>
        <source>Now step off.</source>
        <translation>足を離してください。</translation>
    </message>
    <message>
        <source>If this is a dance mat, ten seconds will teach Tricade where its arrows are.

A gamepad needs no set-up: press its Start or Select to leave.</source>
        <translation>ダンスマットなら、10 秒で矢印の位置を Tricade に覚えさせられます。

ゲームパッドにセットアップは不要です。スタートかセレクトで閉じてください。</translation>
    </message>
    <message>
        <source>Then step off it again.</source>
        <translation>踏んだら足を離してください。</translation>
    </message>
    <message>
        <source>If nothing happens, step on the up arrow to go on.</source>
        <translation>何も起きなければ、上の矢印を踏んで先へ進みます。</translation>
    </message>
    <message>
        <source>If nothing happens, step on the left arrow to go on.</source>
        <translation>何も起きなければ、左の矢印を踏んで先へ進みます。</translation>
    </message>
    <message>
        <source>It chooses in menus, and pauses a game. Any spare panel will do. To skip this, step on an arrow.</source>
        <translation>メニューの決定とゲームの一時停止に使います。空いているパネルならどれでもかまいません。矢印を踏むとスキップします。</translation>
    </message>
    <message>
        <source>It goes back in menus. Any spare panel will do. To skip this, step on an arrow.</source>
        <translation>メニューで戻るのに使います。空いているパネルならどれでもかまいません。矢印を踏むとスキップします。</translation>
    </message>
    <message>
        <source>Step on an arrow to finish, or on Select to start again.</source>
        <translation>矢印を踏むと終了、セレクトを踏むとやり直します。</translation>
    </message>
    <message>
        <source>Step on an arrow to finish.</source>
        <translation>矢印を踏むと終了します。</translation>
    </message>
    <message>
        <source>That panel is taken already. Try another.</source>
        <translation>そのパネルは使用済みです。別のパネルを踏んでください。</translation>
    </message>
    <message>
        <source>This mat cannot report opposite arrows together, so jumps on left and right, or on up and down, will miss. If its adapter has a dance mode, switch that on and start again.</source>
        <translation>このマットは反対向きの矢印を同時に検出できないため、左右や上下の同時踏みはミスになります。アダプターにダンスモードがあれば、オンにしてやり直してください。</translation>
    </message>
    <message>
        <source>This mat cannot report left and right together, so jumps on those two will miss.</source>
        <translation>このマットは左と右を同時に検出できないため、その同時踏みはミスになります。</translation>
    </message>
    <message>
        <source>This mat cannot report up and down together, so jumps on those two will miss.</source>
        <translation>このマットは上と下を同時に検出できないため、その同時踏みはミスになります。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>tricade::Pads</name>
    <message>
        <source>Pad %1: %2</source>
        <translation>パッド%1: %2</translation>
    </message>
    <message>
        <source>A pad was unplugged.</source>
        <translation>パッドが取り外されました。</translation>
    </message>
    <message>
        <source>%1. Its arrows can be set up in Settings.</source>
        <translation>%1。矢印は設定でセットアップできます。</translation>
    </message>
</context>
<context>
    <name>tricade::PlayTest</name>
    <message>
        <source>This cannot be tested yet.</source>
        <translation>まだテストできません。</translation>
    </message>
</context>
<context>
    <name>tricade::PlayerWindow</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
</context>
<context>
    <name>tricade::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>…and %1 more</source>
        <translation>…ほか%1件</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>&amp;Dismiss This Hint</source>
        <translation>このヒントを消す(&amp;D)</translation>
    </message>
    <message>
        <source>Hints on style (%1)</source>
        <translation>スタイルのヒント (%1)</translation>
    </message>
    <message>
        <source>Dismiss All</source>
        <translation>すべて消す</translation>
    </message>
    <message>
        <source>Bring Back the Dismissed (%1)</source>
        <translation>消したヒントを戻す (%1)</translation>
    </message>
    <message>
        <source>Press Delete or right-click to dismiss this hint.</source>
        <translation>Delete キーか右クリックでこのヒントを消せます。</translation>
    </message>
</context>
<context>
    <name>tricade::Profile</name>
    <message>
        <source>%1
Scores are kept only until Tricade closes.</source>
        <translation>%1
スコアはTricadeの終了時に失われます。</translation>
    </message>
    <message>
        <source>is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>was damaged, and has been set aside as %1</source>
        <translation>破損していたため、%1 として退避しました</translation>
    </message>
    <message>
        <source>was written by a newer Tricade</source>
        <translation>新しいTricadeで保存されています</translation>
    </message>
    <message>
        <source>The replay was not kept. %1</source>
        <translation>リプレイを保存できませんでした。%1</translation>
    </message>
    <message>
        <source>The score was not kept. %1</source>
        <translation>スコアを保存できませんでした。%1</translation>
    </message>
    <message>
        <source>cannot be brought up to date</source>
        <translation>更新できません</translation>
    </message>
</context>
<context>
    <name>tricade::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>Saving one of these makes a copy in your own project.</source>
        <translation>保存すると、自分のプロジェクトにコピーが作られます。</translation>
    </message>
    <message>
        <source>Title and Chapters</source>
        <translation>タイトルと章</translation>
    </message>
    <message>
        <source>No stages yet</source>
        <translation>ステージはまだありません</translation>
    </message>
</context>
<context>
    <name>tricade::SaveActions</name>
    <message>
        <source>Another program has changed &quot;%1&quot;.</source>
        <translation>別のプログラムが「%1」を変更しました。</translation>
    </message>
    <message>
        <source>The file was not saved. Your work is still open, and Save As can put it elsewhere.</source>
        <translation>ファイルを保存できませんでした。作業内容は開いたままなので、「名前を付けて保存」で別の場所に保存できます。</translation>
    </message>
    <message>
        <source>The folder had vanished, and was made again for this file alone. If it was moved, its pictures and music went with it: use Save As there.</source>
        <translation>フォルダーが消えていたため、このファイルだけのために作り直しました。移動した場合、画像と音楽は移動先にあります。そこに「名前を付けて保存」してください。</translation>
    </message>
    <message>
        <source>Your project cannot be opened.</source>
        <translation>プロジェクトを開けません。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>The file was not saved.</source>
        <translation>ファイルを保存できませんでした。</translation>
    </message>
    <message>
        <source>Its name must end in one of: %1</source>
        <translation>名前の末尾は次のいずれかにしてください: %1</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>「%1」への変更を保存しますか？</translation>
    </message>
    <message>
        <source>There are unsaved changes in what it uses: %1</source>
        <translation>使用しているファイルに未保存の変更があります: %1</translation>
    </message>
    <message>
        <source>Saving replaces its changes with yours. Its version is kept under Earlier Versions.</source>
        <translation>保存すると、その変更を上書きします。上書き前の内容は「以前の版」に残ります。</translation>
    </message>
    <message>
        <source>Load its version? Your unsaved changes are then kept under Earlier Versions.</source>
        <translation>その内容を読み込みますか？ 未保存の変更は「以前の版」に残ります。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Save &quot;%1&quot; with its text read as %2?</source>
        <translation>テキストを %2 として読んだまま「%1」を保存しますか?</translation>
    </message>
    <message>
        <source>That encoding is a guess, and this save would make it permanent. If any text looks garbled, cancel, and choose the encoding in the problem list.</source>
        <translation>この文字コードは推測で、保存すると確定します。文字化けしている場合はキャンセルし、問題の一覧で文字コードを選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a kind of file that cannot hold everything.</source>
        <translation>「%1」の形式にはすべてを保存できません。</translation>
    </message>
</context>
<context>
    <name>tricade::SaveQueue</name>
    <message>
        <source>the save was cancelled</source>
        <translation>保存はキャンセルされました</translation>
    </message>
    <message>
        <source>would be larger than the limit of %1 MiB, and could not be opened again</source>
        <translation>上限の%1 MiBを超え、開き直せなくなります</translation>
    </message>
</context>
<context>
    <name>tricade::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>全般</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>今すぐ再起動</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Reduce motion: no shaking, parallax or particles</source>
        <translation>動きを減らす: 揺れ、視差、粒子なし</translation>
    </message>
    <message>
        <source>Reduce flashing: nothing blinks or pulses</source>
        <translation>点滅を減らす: 点滅や明滅なし</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音楽の音量</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>効果音の音量</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムと同じ</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字サイズ</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>For red-green colour blindness</source>
        <translation>赤と緑が見分けにくい方向け</translation>
    </message>
    <message>
        <source>For blue-yellow colour blindness</source>
        <translation>青と黄が見分けにくい方向け</translation>
    </message>
    <message>
        <source>This takes effect at the next start.</source>
        <translation>次回の起動時に反映されます。</translation>
    </message>
</context>
<context>
    <name>tricade::Workspace</name>
    <message>
        <source>Start something new, open a file from the project, or drop one here.</source>
        <translation>新規作成するか、プロジェクトのファイルを開くか、ここにドロップしてください。</translation>
    </message>
    <message>
        <source>Your changes would not survive a crash just now, so save them soon. %1</source>
        <translation>現在、異常終了すると変更が失われます。早めに保存してください。%1</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Your project cannot be opened. %1</source>
        <translation>プロジェクトを開けません。%1</translation>
    </message>
    <message>
        <source>Testing. Esc returns to the editor; P pauses.</source>
        <translation>テスト中です。Escでエディターに戻り、Pでポーズします。</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be restored. It stays in %2.</source>
        <translation>「%1」を復元できません。%2 に残してあります。</translation>
    </message>
    <message>
        <source>this version has no editor for it</source>
        <translation>このバージョンには対応するエディターがありません</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. It is still open here: save it to keep it.</source>
        <translation>%1 はディスク上にありません。ここではまだ開いているので、残すには保存してください。</translation>
    </message>
    <message>
        <source>Reloaded &quot;%1&quot;, which has changed on the disk.</source>
        <translation>ディスク上で変更された「%1」を再読み込みしました。</translation>
    </message>
    <message>
        <source>Nothing new can be started.</source>
        <translation>新規作成できません。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has unsaved changes. They stay, and are saved with any open file that uses it.</source>
        <translation>「%1」には未保存の変更があります。変更は残り、これを使う開いているファイルと一緒に保存されます。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
</context>
<context>
    <name>tricade::WorkspaceMenus</name>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help for This Screen</source>
        <translation>この画面のヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>New of This &amp;Kind</source>
        <translation>同じ種類を新規作成(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>Not saved in your project yet</source>
        <translation>プロジェクトに未保存</translation>
    </message>
    <message>
        <source>Rena&amp;me…</source>
        <translation>名前を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>De&amp;lete the File…</source>
        <translation>ファイルを削除(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;What Uses This?</source>
        <translation>使用箇所を検索(&amp;W)</translation>
    </message>
    <message>
        <source>Earlier &amp;Versions…</source>
        <translation>以前の版(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>Te&amp;st</source>
        <translation>テスト(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>テスト(&amp;T)</translation>
    </message>
    <message>
        <source>Test from the &amp;Cursor</source>
        <translation>カーソル位置からテスト(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>前のタブ(&amp;V)</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>コマンドを検索(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>ホーム(&amp;H)</translation>
    </message>
    <message>
        <source>Shortc&amp;uts…</source>
        <translation>ショートカット(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Stop the Test</source>
        <translation>テストを停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>New Pro&amp;ject…</source>
        <translation>新規プロジェクト(&amp;J)…</translation>
    </message>
    <message>
        <source>Open a &amp;Project…</source>
        <translation>プロジェクトを開く(&amp;P)…</translation>
    </message>
    <message>
        <source>Play the &amp;Game</source>
        <translation>ゲームをプレイ(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;hare the Game…</source>
        <translation>ゲームを配る(&amp;H)…</translation>
    </message>
    <message>
        <source>Pack the Project as a &amp;Zip…</source>
        <translation>プロジェクトを zip にまとめる(&amp;Z)…</translation>
    </message>
    <message>
        <source>E&amp;xport the Game…</source>
        <translation>ゲームを書き出す(&amp;X)…</translation>
    </message>
</context>
<context>
    <name>tricade::game::GameEditor</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Drag songs, levels and maps into chapters, in the order of play. Double-click a stage to edit it.</source>
        <translation>曲、ステージ、マップを、プレイする順に章へドラッグします。ダブルクリックで編集できます。</translation>
    </message>
    <message>
        <source>Arrange the chapters</source>
        <translation>章を並べ替える</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>ステージを追加</translation>
    </message>
    <message>
        <source>&amp;Chapters</source>
        <translation>章(&amp;C)</translation>
    </message>
    <message>
        <source>Add a &amp;Chapter</source>
        <translation>章を追加(&amp;C)</translation>
    </message>
    <message>
        <source>Add a chapter</source>
        <translation>章を追加</translation>
    </message>
    <message>
        <source>Add &amp;All Files</source>
        <translation>すべてのファイルを追加(&amp;A)</translation>
    </message>
    <message>
        <source>Add all files</source>
        <translation>すべてのファイルを追加</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>前へ(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>後へ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Take Out</source>
        <translation>外す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Share…</source>
        <translation>配る(&amp;S)…</translation>
    </message>
    <message>
        <source>is played from its title screen</source>
        <translation>タイトル画面からプレイします</translation>
    </message>
    <message>
        <source>Take out of the game</source>
        <translation>ゲームから外す</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>おわり</translation>
    </message>
    <message>
        <source>Title Screen</source>
        <translation>タイトル画面</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>書き出す(&amp;X)…</translation>
    </message>
    <message>
        <source>Only your project&apos;s own songs, levels and maps can be stages.</source>
        <translation>ステージにできるのは、このプロジェクトの曲、レベル、マップだけです。</translation>
    </message>
    <message>
        <source>No story card comes before this. To add one, write its words or choose its picture at the right.</source>
        <translation>この前にストーリーカードはありません。追加するには、右で文章を書くか画像を選んでください。</translation>
    </message>
</context>
<context>
    <name>tricade::game::OutlineTree</name>
    <message>
        <source>Chapters</source>
        <translation>章</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>タイトル画面</translation>
    </message>
    <message>
        <source>Ending and credits</source>
        <translation>エンディングとクレジット</translation>
    </message>
    <message>
        <source>Not in a chapter</source>
        <translation>章に入っていないもの</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::BoardEditor</name>
    <message>
        <source>Wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Add Interloper&apos;s Ti&amp;les</source>
        <translation>Interloperのタイルを追加(&amp;L)</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>タイルセットの追加</translation>
    </message>
    <message>
        <source>Copy the Board as Te&amp;xt</source>
        <translation>盤面をテキストでコピー(&amp;X)</translation>
    </message>
    <message>
        <source>Paste a &amp;Whole Board from Text</source>
        <translation>テキストから盤面全体を貼り付け(&amp;W)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>ターン制限</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Is the pattern to match</source>
        <translation>目標パターンにする</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>装飾</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>無地</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Holding</source>
        <translation>所持数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Red, worth %1</source>
        <translation>赤、値%1</translation>
    </message>
    <message>
        <source>Green, worth %1</source>
        <translation>緑、値%1</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Paste a board</source>
        <translation>盤面の貼り付け</translation>
    </message>
    <message>
        <source>The text cannot be pasted as a board.</source>
        <translation>このテキストは盤面として貼り付けられません。</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>ソルバー</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>ソルバー(&amp;S)</translation>
    </message>
    <message>
        <source>Solve as You &amp;Paint</source>
        <translation>編集しながら解く(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Solve Now</source>
        <translation>今すぐ解く(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>1つ戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Through the Solution</source>
        <translation>解答を1手進める(&amp;T)</translation>
    </message>
    <message>
        <source>Show the &amp;Map</source>
        <translation>マップを表示(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Use as Par</source>
        <translation>パーに設定(&amp;U)</translation>
    </message>
    <message>
        <source>Set the par</source>
        <translation>パーの設定</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>塗る</translation>
    </message>
    <message>
        <source>Painting the pattern to match, not the board</source>
        <translation>盤面ではなく目標パターンを描いています</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Replace Sounds…</source>
        <translation>効果音を差し替える…</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>カーソル</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>拾う</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>置く</translation>
    </message>
    <message>
        <source>Mobs cancel</source>
        <translation>モブの相殺</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>捕獲</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>無効な操作</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>&amp;Generate Puzzles…</source>
        <translation>パズルを生成(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Fill at Random…</source>
        <translation>ランダムに埋める(&amp;F)…</translation>
    </message>
    <message>
        <source>Make a suggested edit</source>
        <translation>提案された編集</translation>
    </message>
    <message>
        <source>Own rules</source>
        <translation>独自ルール</translation>
    </message>
    <message>
        <source>Intent</source>
        <translation>意図</translation>
    </message>
    <message>
        <source>Must need</source>
        <translation>必要なルール</translation>
    </message>
    <message>
        <source>Change what the map must need</source>
        <translation>必要なルールの変更</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>解はひとつ</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>リンク</translation>
    </message>
    <message>
        <source>Use a generated puzzle</source>
        <translation>生成したパズルの使用</translation>
    </message>
    <message>
        <source>Fill at random</source>
        <translation>ランダムに埋める</translation>
    </message>
    <message>
        <source>Suggest &amp;Edits…</source>
        <translation>編集を提案(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::BoardOverlay</name>
    <message>
        <source>Show What &amp;Mobs See</source>
        <translation>モブの視界を表示(&amp;M)</translation>
    </message>
    <message>
        <source>Show &amp;Liberties</source>
        <translation>呼吸点を表示(&amp;L)</translation>
    </message>
    <message>
        <source>Show &amp;Energy</source>
        <translation>エネルギーを表示(&amp;E)</translation>
    </message>
    <message>
        <source>Dim &amp;Idle Pieces</source>
        <translation>不要なピースを暗くする(&amp;I)</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::DuelPage</name>
    <message>
        <source>That aim is not legal here, so the shot took its own.</source>
        <translation>ここではその方向を狙えないため、弾は別の方向へ飛びました。</translation>
    </message>
    <message>
        <source>That move is not legal here, so this side sat the turn out.</source>
        <translation>ここではその手を打てないため、こちら側は1回休みました。</translation>
    </message>
    <message>
        <source>The board under %1</source>
        <translation>%1での盤面</translation>
    </message>
    <message>
        <source>The boards agree.</source>
        <translation>盤面は一致しています。</translation>
    </message>
    <message>
        <source>Cells that differ: %1</source>
        <translation>異なるマス: %1</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::LiveSolver</name>
    <message>
        <source>Suggest Edits…</source>
        <translation>編集を提案…</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::MendsDialog</name>
    <message>
        <source>Edits That Meet the Intent</source>
        <translation>意図を満たす編集</translation>
    </message>
    <message>
        <source>Make This Edit</source>
        <translation>この編集を行う</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>%1手で解決</translation>
    </message>
    <message>
        <source>Any one of these closes every shortcut.</source>
        <translation>どれかひとつで、すべての抜け道がふさがります。</translation>
    </message>
    <message>
        <source>Trying each change to each cell, for a minute at most…</source>
        <translation>各マスの変更を試しています（最長1分）…</translation>
    </message>
    <message>
        <source>No change to one cell was found that meets the whole intent. It may take two: close one way by hand, and ask again.</source>
        <translation>1マスの変更で意図をすべて満たすものは見つかりませんでした。2か所必要かもしれません。ひとつを手でふさいでから、もう一度試してください。</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::NeedsPicker</name>
    <message>
        <source>No rule</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The rules without which the par cannot be made</source>
        <translation>なければパーで解けないルール</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::PositionBar</name>
    <message>
        <source>&amp;Position</source>
        <translation>局面(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>続行(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit This Position</source>
        <translation>この局面を編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Keep as a New Map</source>
        <translation>新規マップにする(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Drop the Position</source>
        <translation>局面を破棄(&amp;D)</translation>
    </message>
    <message>
        <source>You have changed the map itself, so the test cannot go on.</source>
        <translation>マップ自体を変更したため、続行できません。</translation>
    </message>
    <message>
        <source>To change where it stopped, choose Edit This Position.</source>
        <translation>局面を変えるには「この局面を編集」を選びます。</translation>
    </message>
    <message>
        <source>The test was lost after turn %1.</source>
        <translation>テストはターン%1で負けになりました。</translation>
    </message>
    <message>
        <source>The test stopped after turn %1.</source>
        <translation>テストはターン%1で停止しました。</translation>
    </message>
    <message>
        <source>Below is the earlier position, after turn %1.</source>
        <translation>下はそれより前の、ターン%1の局面です。</translation>
    </message>
    <message>
        <source>Below is the map itself, not that position.</source>
        <translation>下はその局面ではなく、マップ自体です。</translation>
    </message>
    <message>
        <source>You are editing a copy of the position after turn %1.</source>
        <translation>ターン%1の局面のコピーを編集しています。</translation>
    </message>
    <message>
        <source>The map itself stays as it is.</source>
        <translation>マップ自体は変わりません。</translation>
    </message>
    <message>
        <source>%1, turn %2</source>
        <translation>%1（ターン%2）</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::PuzzleDialog</name>
    <message>
        <source>Generate Puzzles</source>
        <translation>パズルを生成</translation>
    </message>
    <message>
        <source>Use This Puzzle</source>
        <translation>このパズルを使う</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>パー</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Must need</source>
        <translation>必要なルール</translation>
    </message>
    <message>
        <source>Click cells of your map to lock them:</source>
        <translation>マップのマスをクリックしてロック:</translation>
    </message>
    <message>
        <source>Locked cells</source>
        <translation>ロックしたマス</translation>
    </message>
    <message>
        <source>Find Others</source>
        <translation>ほかを探す</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>None was found in a minute, and there may be none. Try a lower par, fewer needs or locks, or another size.</source>
        <translation>1分では見つからず、存在しない可能性があります。パーを下げるか、必要なルールやロックを減らすか、サイズを変えてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n found, easiest first. Each has one shortest solution and no idle piece unless you locked it.</source>
        <translation>
            <numerusform>%n個見つかりました（やさしい順）。どれも最短解はひとつで、ロックしたもの以外に不要なピースはありません。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::interloper::RuleForm</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Change the name</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Start from %1</source>
        <translation>ベースを%1に変更</translation>
    </message>
    <message>
        <source>Find a rule</source>
        <translation>ルールを検索</translation>
    </message>
    <message>
        <source>No rule has those words.</source>
        <translation>該当するルールはありません。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>%1 The preset has: %2.</source>
        <translation>%1 プリセットの値: %2。</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::RuleLab</name>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>並べて比較</translation>
    </message>
    <message>
        <source>1,000 Games</source>
        <translation>1,000試合</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Move on either board with the mouse, or the arrows, X and Z. A changed rule takes hold at once.</source>
        <translation>どちらの盤面でも、マウスか矢印キー、X、Zで操作できます。ルールの変更はすぐに反映されます。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>&amp;Lab</source>
        <translation>研究室(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Bot&apos;s Move</source>
        <translation>ボットの手(&amp;B)</translation>
    </message>
    <message>
        <source>Take Bac&amp;k</source>
        <translation>1手戻す(&amp;K)</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>再現(&amp;P)</translation>
    </message>
    <message>
        <source>Plays the same moves again from the start, under the rules as they are now</source>
        <translation>現在のルールで、同じ手を最初から打ち直します</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>最初から(&amp;R)</translation>
    </message>
    <message>
        <source>Show the &amp;Differences</source>
        <translation>差分を表示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Try 1,000 Games</source>
        <translation>1,000試合を試行(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Find a Rule</source>
        <translation>ルールを検索(&amp;F)</translation>
    </message>
    <message>
        <source>Reset to the Pre&amp;set</source>
        <translation>プリセットに戻す(&amp;S)</translation>
    </message>
    <message>
        <source>Reset to the preset</source>
        <translation>プリセットに戻す</translation>
    </message>
    <message>
        <source>Its own preset</source>
        <translation>元のプリセット</translation>
    </message>
    <message>
        <source>A new board</source>
        <translation>新しい盤面</translation>
    </message>
    <message>
        <source>That map cannot be played.</source>
        <translation>そのマップはプレイできません。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Differences (%1)</source>
        <translation>差分 (%1)</translation>
    </message>
    <message>
        <source>The boards show where the test stopped. Change a rule, and Shift+F5 goes on from here.</source>
        <translation>テストが停止した局面です。ルールを変えて、Shift+F5でここから続行できます。</translation>
    </message>
    <message>
        <source>The clipboard holds no rules.</source>
        <translation>クリップボードにルールがありません。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::SolverBar</name>
    <message>
        <source>Step of the solution</source>
        <translation>解答の手順</translation>
    </message>
    <message>
        <source>Not solved yet</source>
        <translation>未解答</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>プレイ不可</translation>
    </message>
    <message>
        <source>Solved in %1, shortest</source>
        <translation>%1手で解決（最短）</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>%1手で解決</translation>
    </message>
    <message>
        <source>Looking for a shorter way…</source>
        <translation>より短い解を探索中…</translation>
    </message>
    <message>
        <source>But the par is %1.</source>
        <translation>ただしパーは%1です。</translation>
    </message>
    <message>
        <source>Impossible</source>
        <translation>解なし</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>探索中…</translation>
    </message>
    <message>
        <source>Move %1. Esc shows the map.</source>
        <translation>%1手目。Escでマップを表示。</translation>
    </message>
    <message>
        <source>Won. Esc shows the map.</source>
        <translation>勝利。Escでマップを表示。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Which of the shortest solutions to step through</source>
        <translation>どの最短解をたどるか</translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation>分析中…</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::Timeline</name>
    <message>
        <source>Play This Version</source>
        <translation>この版をプレイ</translation>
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
        <translation>試合数</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Try 1,000 Games</source>
        <translation>1,000試合を試行</translation>
    </message>
    <message>
        <source>These plots are from before your last change.</source>
        <translation>このグラフは最後の変更より前のものです。</translation>
    </message>
    <message>
        <source>Stopped after %1 games each.</source>
        <translation>各%1試合で停止しました。</translation>
    </message>
    <message>
        <source>All on this map, for at most %1 turns.</source>
        <translation>すべてこのマップで、最長%1ターンです。</translation>
    </message>
    <message>
        <source>Each on a new board, for at most %1 turns.</source>
        <translation>毎回新しい盤面で、最長%1ターンです。</translation>
    </message>
</context>
<context>
    <name>tricade::interloper::TrialPlots</name>
    <message>
        <source>%1, %2: %3 wins and %4 deaths in %5 games; the median game takes %6 turns.</source>
        <translation>%1、%2: %5試合で勝利%3、死亡%4。試合の長さの中央値は%6ターンです。</translation>
    </message>
    <message>
        <source>A random bot and a careful one each play 1,000 games under both rule sets. The plots show how often they win, how long they last, where they die and what becomes of the energy.</source>
        <translation>ランダムボットと慎重ボットが、両方のルールセットで1,000試合ずつプレイします。勝率、試合の長さ、死亡地点、エネルギーの推移をグラフで示します。</translation>
    </message>
    <message>
        <source>Win rate, with its 95% range</source>
        <translation>勝率と95%区間</translation>
    </message>
    <message>
        <source>Game length: % still playing, by turn</source>
        <translation>試合の長さ: ターン別の続行率（%）</translation>
    </message>
    <message>
        <source>Where deaths happen</source>
        <translation>死亡地点</translation>
    </message>
    <message>
        <source>Mean energy gained, by turn</source>
        <translation>ターン別の平均エネルギー増加</translation>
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
        <translation>行%1</translation>
    </message>
</context>
<context>
    <name>tricade::knight::Arena</name>
    <message>
        <source>Arena</source>
        <translation>闘技場</translation>
    </message>
    <message>
        <source>Click here to play, with the game&apos;s keys</source>
        <translation>ここをクリックすると、ゲームのキーで操作できます</translation>
    </message>
</context>
<context>
    <name>tricade::knight::CampaignMap</name>
    <message>
        <source>Earlier Levels</source>
        <translation>前のステージ</translation>
    </message>
    <message>
        <source>Later Levels</source>
        <translation>次のステージ</translation>
    </message>
</context>
<context>
    <name>tricade::knight::EnemyDocument</name>
    <message>
        <source>Remove a state</source>
        <translation>状態の削除</translation>
    </message>
    <message>
        <source>Start in another state</source>
        <translation>開始状態の変更</translation>
    </message>
</context>
<context>
    <name>tricade::knight::EnemyEditor</name>
    <message>
        <source>Enemy</source>
        <translation>敵</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Changes show in the arena at once. Click a state to edit it; drag from one to another to add a transition.</source>
        <translation>変更はすぐ闘技場に反映されます。状態をクリックで編集、別の状態へドラッグで遷移を追加します。</translation>
    </message>
    <message>
        <source>The sprite sheet cannot be used.</source>
        <translation>このスプライトシートは使用できません。</translation>
    </message>
    <message>
        <source>E&amp;nemy</source>
        <translation>敵(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add a State</source>
        <translation>状態を追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove the State</source>
        <translation>状態を削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Start in This State</source>
        <translation>この状態で開始(&amp;S)</translation>
    </message>
    <message>
        <source>Restart the Are&amp;na</source>
        <translation>闘技場をリセット(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Hit Shapes</source>
        <translation>当たり判定(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import a Sprite Sheet…</source>
        <translation>スプライトシートを読込(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a Sprite Sheet</source>
        <translation>スプライトシートの読み込み</translation>
    </message>
    <message>
        <source>Import a sprite sheet</source>
        <translation>スプライトシートの読み込み</translation>
    </message>
    <message>
        <source>Add a state</source>
        <translation>状態の追加</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>クリップボード</translation>
    </message>
</context>
<context>
    <name>tricade::knight::FindingsPanel</name>
    <message>
        <source>Novice</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>中級者</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級者</translation>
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
        <translation>結果</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>ボットテスト</translation>
    </message>
    <message>
        <source>The bots are learning the way…</source>
        <translation>ボットが道を覚えています…</translation>
    </message>
    <message>
        <source>Can It Be Skipped? and Play-test, under the level, list what they find here.</source>
        <translation>レベルの下の「回避できる？」と「ボットテスト」の結果がここに並びます。</translation>
    </message>
    <message>
        <source>Can it be skipped?</source>
        <translation>回避できる？</translation>
    </message>
    <message>
        <source>Hunting…</source>
        <translation>探しています…</translation>
    </message>
    <message>
        <source>These trails are tried again after every edit. Hunt again to look for others.</source>
        <translation>これらの軌跡は編集のたびに試し直されます。ほかを探すにはもう一度実行します。</translation>
    </message>
    <message>
        <source>The hunt was stopped.</source>
        <translation>探索を中止しました。</translation>
    </message>
    <message>
        <source>No way to win was found at all, so there is nothing to skip.</source>
        <translation>クリア方法がまったく見つからないため、回避は調べられません。</translation>
    </message>
    <message>
        <source>There were too many places to try them all.</source>
        <translation>場所が多すぎて、すべては試せませんでした。</translation>
    </message>
    <message>
        <source>Dead ends: none found, but there were too many places to try them all.</source>
        <translation>行き詰まり：見つかりませんでしたが、場所が多すぎてすべては試せていません。</translation>
    </message>
    <message>
        <source>Dead ends: none found.</source>
        <translation>行き詰まり：見つかりませんでした。</translation>
    </message>
    <message>
        <source>Nothing is marked. Set &quot;To win&quot; on a key, an enemy or a switch, place a route mark, or choose moves on the Map page.</source>
        <translation>何も指定されていません。鍵、敵、スイッチの「クリアには」を設定するか、ルートの印を置くか、マップのページで技を選びます。</translation>
    </message>
    <message>
        <source>Dead end: no win found for one who restarts at the checkpoint at %1.</source>
        <translation>行き詰まり：%1 の中間地点から再開すると、クリア方法が見つかりません。</translation>
    </message>
    <message>
        <source>Dead end: no win found from %1.</source>
        <translation>行き詰まり：%1 からのクリア方法が見つかりません。</translation>
    </message>
    <message>
        <source>%1 can be skipped: this trail wins without it.</source>
        <translation>%1 は回避できます。この軌跡はそれなしでクリアします。</translation>
    </message>
    <message>
        <source>%1 is not needed: this trail wins without it.</source>
        <translation>%1 は不要です。この軌跡はそれなしでクリアします。</translation>
    </message>
    <message>
        <source>%1: the trail that did without it no longer does.</source>
        <translation>%1：それなしでクリアしていた軌跡は、もう通りません。</translation>
    </message>
    <message>
        <source>%1: no way round it found.</source>
        <translation>%1：回避方法は見つかりませんでした。</translation>
    </message>
    <message>
        <source>%1 may be needed: no win without it found.</source>
        <translation>%1 は必要かもしれません。それなしのクリアは見つかりませんでした。</translation>
    </message>
    <message>
        <source>The level has changed since.</source>
        <translation>その後レベルが変更されています。</translation>
    </message>
    <message>
        <source>%1: wins %2 of %3</source>
        <translation>%1：%3回中%2回クリア</translation>
    </message>
    <message>
        <source>%1, in %2 s</source>
        <translation>%1、%2秒</translation>
    </message>
    <message>
        <source>Jump at %1: %2</source>
        <translation>%1 のジャンプ：%2</translation>
    </message>
    <message>
        <source>The bots are a model, and were not calibrated on people.</source>
        <translation>ボットはモデルであり、人のプレイで較正したものではありません。</translation>
    </message>
    <message>
        <source>Forget These</source>
        <translation>結果を消す</translation>
    </message>
    <message>
        <source>Trying the trails again…</source>
        <translation>軌跡を試し直しています…</translation>
    </message>
    <message>
        <source>The trail to the dead end at %1 no longer ends in one.</source>
        <translation>%1 の行き詰まりへの軌跡は、もう詰みません。</translation>
    </message>
    <message>
        <source>She has moved %1.</source>
        <translation>%1 を動かしています。</translation>
    </message>
    <message>
        <source>She has passed %1 by.</source>
        <translation>%1 を素通りしています。</translation>
    </message>
    <message numerus="yes">
        <source>Hurt or stuck %n time(s) at %1</source>
        <translation>
            <numerusform>%1 でダメージか行き詰まり%n回</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::knight::ForecastPanel</name>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>年表</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>見る</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Can It Be Finished?</source>
        <translation>クリア可能？</translation>
    </message>
    <message>
        <source>Test with F5: your run stays here as a trail, and follows your edits.</source>
        <translation>F5でテストすると、プレイが軌跡として残り、編集に合わせて変化します。</translation>
    </message>
    <message>
        <source>Looking for a way through…</source>
        <translation>ルートを探索中…</translation>
    </message>
    <message>
        <source>Yes: this run wins in %1. Shaded cells are where the search got to.</source>
        <translation>可能: このプレイは%1でクリアします。色付きのマスは探索済みの範囲です。</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>不可能です。%1</translation>
    </message>
    <message>
        <source>Unknown: no way was found. Shaded cells are where the search got to.</source>
        <translation>不明: ルートは見つかりませんでした。色付きのマスは探索済みの範囲です。</translation>
    </message>
    <message>
        <source>This run wins at %1.</source>
        <translation>このプレイは %1 でクリアします。</translation>
    </message>
    <message>
        <source>This run loses at %1.</source>
        <translation>このプレイは %1 で失敗します。</translation>
    </message>
    <message>
        <source>This run stops at %1.</source>
        <translation>このプレイは %1 で止まります。</translation>
    </message>
    <message>
        <source>Stop the Search</source>
        <translation>探索を止める</translation>
    </message>
</context>
<context>
    <name>tricade::knight::HeroEditor</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Choose a stance, then drag over its frames on the sheet. A level takes a hero under Map, in its properties.</source>
        <translation>動作を選び、シート上でそのフレームをドラッグします。主人公はステージのプロパティの「マップ」で指定します。</translation>
    </message>
    <message>
        <source>Stances</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Change the sprite sheet</source>
        <translation>スプライトシートを変更</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>スプライトシート</translation>
    </message>
    <message>
        <source>The knight</source>
        <translation>騎士</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Cut the sprite sheet</source>
        <translation>スプライトシートを分割</translation>
    </message>
    <message>
        <source>Frame width</source>
        <translation>フレーム幅</translation>
    </message>
    <message>
        <source>Frame height</source>
        <translation>フレーム高さ</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>A cell is 32 units, so 2 matches tiles of 16 pixels. Her body is always two cells tall; F3 shows it.</source>
        <translation>1 マスは 32 単位なので、16 ピクセルのタイルには 2 が合います。体の高さは常に 2 マスで、F3 で確認できます。</translation>
    </message>
    <message>
        <source>Below the feet</source>
        <translation>足元の余白</translation>
    </message>
    <message>
        <source>The sheet faces left</source>
        <translation>シートは左向き</translation>
    </message>
    <message>
        <source>The chosen stance</source>
        <translation>選択中の動作</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>最初のフレーム</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>毎秒フレーム数</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>繰り返す</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>走り</translation>
    </message>
    <message>
        <source> units/s</source>
        <translation> 単位/秒</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source> units/s²</source>
        <translation> 単位/秒²</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Assign frames</source>
        <translation>フレームを割り当てる</translation>
    </message>
</context>
<context>
    <name>tricade::knight::LevelEditor</name>
    <message>
        <source>Forecast</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Le&amp;vel</source>
        <translation>ステージ(&amp;V)</translation>
    </message>
    <message>
        <source>Can It Be &amp;Finished?</source>
        <translation>クリア可能か調べる(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play from the Trail&apos;s Moment</source>
        <translation>軌跡のこの時点からプレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Watch the Trail</source>
        <translation>軌跡を再生(&amp;W)</translation>
    </message>
    <message>
        <source>C&amp;lear the Trail</source>
        <translation>軌跡を消去(&amp;L)</translation>
    </message>
    <message>
        <source>Test with &amp;Two Players</source>
        <translation>2人でテスト(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Jump Arcs</source>
        <translation>ジャンプ軌道(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Scenery</source>
        <translation>背景(&amp;S)</translation>
    </message>
    <message>
        <source>Add or Remove a Path</source>
        <translation>パスを追加・削除</translation>
    </message>
    <message>
        <source>Edit This Kind of Enemy</source>
        <translation>この種類の敵を編集</translation>
    </message>
    <message>
        <source>Change an enemy&apos;s path</source>
        <translation>敵のパスの変更</translation>
    </message>
    <message>
        <source>None: only scenery</source>
        <translation>なし: 飾りのみ</translation>
    </message>
    <message>
        <source>&amp;Collision</source>
        <translation>当たり判定(&amp;C)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Fades when the hero is behind it</source>
        <translation>主人公が後ろにいると透ける</translation>
    </message>
    <message>
        <source>Layers above the one with the start are in front of the hero.</source>
        <translation>スタート地点のあるレイヤーより上のレイヤーは、主人公の手前に表示されます。</translation>
    </message>
    <message>
        <source>Search With&amp;out</source>
        <translation>使わずに探索(&amp;O)</translation>
    </message>
    <message>
        <source>Can It Be &amp;Skipped?</source>
        <translation>回避できる？(&amp;S)</translation>
    </message>
    <message>
        <source>Play-test with &amp;Bots</source>
        <translation>ボットでテスト(&amp;B)</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Stop the Hunt</source>
        <translation>探索を中止</translation>
    </message>
    <message>
        <source>Can It Be Skipped?</source>
        <translation>回避できる？</translation>
    </message>
    <message>
        <source>Stop the Bots</source>
        <translation>ボットを中止</translation>
    </message>
    <message>
        <source>Play-test</source>
        <translation>ボットテスト</translation>
    </message>
</context>
<context>
    <name>tricade::knight::LookEditor</name>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Restart the Are&amp;na</source>
        <translation>闘技場をリセット(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Hit Shapes</source>
        <translation>当たり判定(&amp;H)</translation>
    </message>
</context>
<context>
    <name>tricade::knight::SceneryEditor</name>
    <message>
        <source>Pictures, from back to front</source>
        <translation>画像 (奥から手前へ)</translation>
    </message>
    <message>
        <source>The pictures go from back to front. A level takes its scenery under Map, in its properties.</source>
        <translation>画像は奥から手前の順です。背景はステージのプロパティの「マップ」で指定します。</translation>
    </message>
    <message>
        <source>&amp;Pictures</source>
        <translation>画像(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add a Picture…</source>
        <translation>画像を追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>画像を追加</translation>
    </message>
    <message>
        <source>Move &amp;Back</source>
        <translation>奥へ(&amp;B)</translation>
    </message>
    <message>
        <source>Move &amp;Forward</source>
        <translation>手前へ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>A scenery has at most %1 pictures.</source>
        <translation>背景に使える画像は %1 枚までです。</translation>
    </message>
    <message>
        <source>Add a picture</source>
        <translation>画像を追加</translation>
    </message>
    <message>
        <source>Move a picture</source>
        <translation>画像を移動</translation>
    </message>
    <message>
        <source>Remove a picture</source>
        <translation>画像を削除</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星</translation>
    </message>
    <message>
        <source>Specks of light</source>
        <translation>光の粒</translation>
    </message>
    <message>
        <source>Their colour</source>
        <translation>粒の色</translation>
    </message>
    <message>
        <source>Add the farthest picture first. One that repeats should join up at its left and right edges.</source>
        <translation>いちばん遠い画像から追加します。繰り返す画像は、左右の端がつながるようにしてください。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>The chosen picture</source>
        <translation>選択中の画像</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>映像</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>視差</translation>
    </message>
    <message>
        <source>0 stands still, and 1 passes as fast as the ground.</source>
        <translation>0 で静止し、1 で地面と同じ速さで流れます。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>The view is 500 high and 889 wide.</source>
        <translation>画面は高さ 500、幅 889 です。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>自動スクロール</translation>
    </message>
    <message>
        <source> units/s</source>
        <translation> 単位/秒</translation>
    </message>
    <message>
        <source>Repeat across</source>
        <translation>横に繰り返す</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天気</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>落ち葉</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>火の粉</translation>
    </message>
    <message>
        <source>Gale</source>
        <translation>強風</translation>
    </message>
    <message>
        <source>Repeat down</source>
        <translation>縦に繰り返す</translation>
    </message>
    <message>
        <source>It then passes as she climbs, too.</source>
        <translation>上り下りにも合わせて動きます。</translation>
    </message>
</context>
<context>
    <name>tricade::knight::SkinEditor</name>
    <message>
        <source>Things</source>
        <translation>配置物</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>中間地点</translation>
    </message>
    <message>
        <source>Checkpoint, reached</source>
        <translation>中間地点 (通過後)</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>扉</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>動く床</translation>
    </message>
    <message>
        <source>Enemy&apos;s shot</source>
        <translation>敵の弾</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Double-click a thing to give it a picture. A level takes its skin under Map, in its properties.</source>
        <translation>ダブルクリックで画像を指定します。スキンはステージのプロパティの「マップ」で指定します。</translation>
    </message>
    <message>
        <source>Change a picture</source>
        <translation>画像を変更</translation>
    </message>
    <message>
        <source>The chosen thing</source>
        <translation>選択中のもの</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>映像</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内蔵</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>毎秒フレーム数</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Frames lie side by side. A cell is 32 high.</source>
        <translation>フレームは横に並べます。1 マスの高さは 32 です。</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>着地</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>バネ</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Glancing blow</source>
        <translation>はじかれる</translation>
    </message>
    <message>
        <source>Enemy beaten</source>
        <translation>敵を倒す</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Other prizes</source>
        <translation>その他のアイテム</translation>
    </message>
    <message>
        <source>Crumbling</source>
        <translation>崩れる床</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>Change a sound</source>
        <translation>効果音を変更</translation>
    </message>
</context>
<context>
    <name>tricade::knight::StateGraph</name>
    <message>
        <source>States</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Add a transition</source>
        <translation>遷移の追加</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartCanvas</name>
    <message>
        <source>Note field</source>
        <translation>譜面エリア</translation>
    </message>
    <message>
        <source>Move the Beats</source>
        <translation>拍の移動</translation>
    </message>
    <message>
        <source>Bend the Tempo</source>
        <translation>テンポの伸縮</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartClipboard</name>
    <message>
        <source>The clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>has notes for a second pad, and this chart is a single.</source>
        <translation>2枚目のマット用のノーツがありますが、この譜面はシングルです。</translation>
    </message>
    <message>
        <source>Paste Notes</source>
        <translation>ノーツの貼り付け</translation>
    </message>
    <message>
        <source>Merge Notes</source>
        <translation>ノーツを重ねる</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartCursor</name>
    <message>
        <source>Place Note</source>
        <translation>ノーツの配置</translation>
    </message>
    <message>
        <source>Remove Note</source>
        <translation>ノーツの除去</translation>
    </message>
    <message>
        <source>Delete Notes</source>
        <translation>ノーツの削除</translation>
    </message>
    <message>
        <source>Move Notes</source>
        <translation>ノーツの移動</translation>
    </message>
    <message>
        <source>Quantise Notes</source>
        <translation>ノーツのクオンタイズ</translation>
    </message>
    <message>
        <source>Stretch Notes</source>
        <translation>ノーツの伸縮</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartEditor</name>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>The timing was not changed.</source>
        <translation>タイミングを変更できませんでした。</translation>
    </message>
    <message>
        <source>Drop an audio file on the window for five drafted charts, or click in a lane to place a note.</source>
        <translation>音声ファイルをドロップすると5つの譜面を下書きします。レーンのクリックでもノーツを置けます。</translation>
    </message>
    <message>
        <source>Ctrl+T finds the tempo and Ctrl+G drafts this chart. Or click in a lane to place a note.</source>
        <translation>Ctrl+Tでテンポを検出、Ctrl+Gでこの譜面を下書きします。レーンのクリックでもノーツを置けます。</translation>
    </message>
    <message>
        <source>%L1× · </source>
        <translation>%L1× · </translation>
    </message>
    <message>
        <source>The arrows come %1 ms before this MP3&apos;s beats, here and in StepMania. Tricade 0.1 synced songs that way.</source>
        <translation>矢印がこの MP3 の拍より %1 ms 早く来ます (StepMania でも同じです)。Tricade 0.1 はこのように同期していました。</translation>
    </message>
    <message>
        <source>Move the Arrows %1 ms Later</source>
        <translation>矢印を %1 ms 遅らせる</translation>
    </message>
    <message>
        <source>This song has no single or double. Chart › New Chart adds one.</source>
        <translation>この曲にはシングルもダブルもありません。「譜面 › 新しい譜面」で追加できます。</translation>
    </message>
    <message>
        <source>Click or press 1 to %1 for a note; drag for a hold. Shift+drag selects. Ctrl+drag moves the beats. Space plays, F5 tests.</source>
        <translation>クリックか 1〜%1 でノート、ドラッグでホールド。Shift+ドラッグで選択、Ctrl+ドラッグで拍を移動。スペースで再生、F5 でテスト。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>下書き</translation>
    </message>
    <message>
        <source>Press 1 to %1 along with the music to place notes. Space stops.</source>
        <translation>音楽に合わせて 1〜%1 を押すとノーツを置けます。Space で停止します。</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) selected. Drag one to move them all. The Notes menu mirrors, shifts and converts. Esc selects nothing.</source>
        <translation>
            <numerusform>%n 個のノーツを選択中。1 つをドラッグすると全部動きます。ノーツメニューで反転・移動・変換できます。Esc で選択を解除します。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 (beat %L3 of the song)</source>
        <translation>%1 · %2 (先頭から %L3 拍)</translation>
    </message>
    <message>
        <source>Timing events were pasted too, for every chart with this timing. Ctrl+Shift+V pastes only notes.</source>
        <translation>タイミングイベントも貼り付けました。このタイミングを使うすべての譜面に影響します。Ctrl+Shift+V ならノーツだけを貼り付けます。</translation>
    </message>
    <message>
        <source>Check the beat at %1, and then remove its label.</source>
        <translation>%1 の拍を確認してから、ラベルを削除してください。</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ChartPanel</name>
    <message>
        <source>Kept as they are</source>
        <translation>そのまま保持</translation>
    </message>
    <message>
        <source>Charts of these types are saved and released, but not edited here.</source>
        <translation>これらの種類の譜面は保存・公開されますが、ここでは編集できません。</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Charted by</source>
        <translation>譜面作者</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>What it is written for, such as Pad or Keyboard.</source>
        <translation>何向けの譜面か (Pad や Keyboard など)。</translation>
    </message>
    <message>
        <source>Its shown tempo</source>
        <translation>譜面の表示テンポ</translation>
    </message>
    <message>
        <source>Its own music</source>
        <translation>譜面専用の音楽</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>The song&apos;s</source>
        <translation>曲と同じ</translation>
    </message>
    <message>
        <source>This music cannot be used.</source>
        <translation>この音楽は使用できません。</translation>
    </message>
    <message>
        <source>Choose the Music</source>
        <translation>音楽の選択</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノーツ</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>同時押し</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Stream measures</source>
        <translation>ストリームの小節</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::CoachPage</name>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Loop %1 to %2, from %3× and faster each time you pass</source>
        <translation>%1〜%2 を %3× から繰り返し、合格するたびに速くする</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>同時押し</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>捻り</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>ストリーム</translation>
    </message>
    <message>
        <source>Left pad</source>
        <translation>左のマット</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translation>左足</translation>
    </message>
    <message>
        <source>Right pad</source>
        <translation>右のマット</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translation>右足</translation>
    </message>
    <message>
        <source>Play this chart once, and the coach will have something to go by.</source>
        <translation>この譜面を一度プレイすると、コーチが分析できます。</translation>
    </message>
    <message>
        <source>You lost no point on any step. There is nothing to mend.</source>
        <translation>どのステップでも失点していません。直すところはありません。</translation>
    </message>
    <message>
        <source>%1: you lose %2 of the points there, against %3 on the other steps.</source>
        <translation>%1: ここで点の %2 を失っています。ほかのステップでは %3 です。</translation>
    </message>
    <message>
        <source>You lose %1 of the points, and no kind of step stands out.</source>
        <translation>点の %1 を失っていますが、特に苦手なステップはありません。</translation>
    </message>
    <message>
        <source>You tend to be early.</source>
        <translation>早めに押す傾向があります。</translation>
    </message>
    <message>
        <source>You tend to be late.</source>
        <translation>遅めに押す傾向があります。</translation>
    </message>
    <message>
        <source>Points lost in each measure</source>
        <translation>小節ごとの失点</translation>
    </message>
    <message numerus="yes">
        <source>From your last %n game(s)</source>
        <translation>
            <numerusform>直近 %n 回のプレイから</numerusform>
        </translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全ステップ</translation>
    </message>
    <message>
        <source>Points lost on each kind of step</source>
        <translation>ステップの種類ごとの失点</translation>
    </message>
    <message>
        <source>Early</source>
        <translation>早い</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>How they were lost</source>
        <translation>失点の内訳</translation>
    </message>
    <message>
        <source>Missed arrows cost the most.</source>
        <translation>失点の多くはミスによるものです。</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::CutDialog</name>
    <message>
        <source>Trim and Convert the Music</source>
        <translation>音楽をトリミングして変換</translation>
    </message>
    <message>
        <source>This writes a new Ogg Vorbis file, and keeps every note on its sound. The file that you have is not changed.</source>
        <translation>新しい Ogg Vorbis ファイルを書き出し、各ノーツと音の対応を保ちます。元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>Keep from</source>
        <translation>残す範囲の開始</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Keep until</source>
        <translation>残す範囲の終了</translation>
    </message>
    <message>
        <source>Fade in over</source>
        <translation>フェードイン</translation>
    </message>
    <message>
        <source>Fade out over</source>
        <translation>フェードアウト</translation>
    </message>
    <message>
        <source>Silence in front</source>
        <translation>先頭の無音</translation>
    </message>
    <message>
        <source>The music will last %L1 s.</source>
        <translation>音楽の長さは %L1 秒になります。</translation>
    </message>
    <message>
        <source>Nothing would be left.</source>
        <translation>何も残りません。</translation>
    </message>
    <message>
        <source>The first step comes after %L1 s.</source>
        <translation>最初のステップは %L1 秒後です。</translation>
    </message>
    <message>
        <source>Delete the steps that are cut off or faded away (%1)</source>
        <translation>範囲外またはフェードで消えるステップを削除 (%1)</translation>
    </message>
    <message>
        <source>Hear the &amp;Start</source>
        <translation>始まりを聴く(&amp;S)</translation>
    </message>
    <message>
        <source>Hear the &amp;End</source>
        <translation>終わりを聴く(&amp;E)</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::CutView</name>
    <message>
        <source>The part that is kept</source>
        <translation>残す部分</translation>
    </message>
    <message>
        <source>Drag either end. It snaps to the measures.</source>
        <translation>両端をドラッグできます。小節に合わせて動きます。</translation>
    </message>
    <message>
        <source>Measure %1</source>
        <translation>小節 %1</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::DensityGraph</name>
    <message>
        <source>Arrows a second</source>
        <translation>毎秒の矢印数</translation>
    </message>
    <message>
        <source>Practice %1 to %2</source>
        <translation>%1～%2を練習</translation>
    </message>
    <message>
        <source>Drag to practise a part</source>
        <translation>ドラッグで部分練習</translation>
    </message>
    <message>
        <source>Up to %L1 arrows a second</source>
        <translation>最大 毎秒 %L1 個</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::DraftPanel</name>
    <message>
        <source>For drafts of %1 charts:</source>
        <translation>%1 譜面の下書きの設定:</translation>
    </message>
    <message>
        <source>Target meter</source>
        <translation>目標レベル</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>% of steps</source>
        <translation>% (ステップ中)</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>同時押し</translation>
    </message>
    <message>
        <source>Crossovers</source>
        <translation>捻り</translation>
    </message>
    <message>
        <source>Repeated arrows</source>
        <translation>縦連</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::Drafter</name>
    <message>
        <source>Writing a first draft…</source>
        <translation>下書きを作成中…</translation>
    </message>
    <message>
        <source>Draft from the Music</source>
        <translation>音楽から下書き</translation>
    </message>
    <message>
        <source>has no sound on its beats. Find the tempo first.</source>
        <translation>拍の位置に音がありません。先にテンポを検出してください。</translation>
    </message>
    <message>
        <source>Draft the Missing Difficulties</source>
        <translation>未作成の難易度の下書き</translation>
    </message>
    <message>
        <source>already has notes in all five difficulties.</source>
        <translation>5つの難易度すべてに、すでにノーツがあります。</translation>
    </message>
    <message>
        <source>has no sound on its beats here. Is the tempo right?</source>
        <translation>この範囲の拍の位置に音がありません。テンポは合っていますか？</translation>
    </message>
    <message>
        <source>Draft Notes</source>
        <translation>ノーツの下書き</translation>
    </message>
    <message>
        <source>Finding the tempo…</source>
        <translation>テンポを検出中…</translation>
    </message>
    <message>
        <source>needs a chart with notes, above Beginner, to derive the easier ones from. Choose that chart first.</source>
        <translation>易しい譜面の元になる、ビギナーより上でノーツのある譜面が必要です。先にその譜面を選んでください。</translation>
    </message>
    <message>
        <source>Replace the notes of %1?</source>
        <translation>%1 のノーツを置き換えますか?</translation>
    </message>
    <message>
        <source>If not, only the missing and empty charts are written.</source>
        <translation>置き換えない場合は、存在しない譜面と空の譜面だけを書きます。</translation>
    </message>
    <message>
        <source>Derive the Easier Charts</source>
        <translation>易しい譜面を派生</translation>
    </message>
    <message>
        <source>Carry to the Repeats</source>
        <translation>繰り返し部分へコピー</translation>
    </message>
    <message>
        <source>There are no notes here to carry. Write some measures first.</source>
        <translation>ここにはコピーするノーツがありません。先に何小節か書いてください。</translation>
    </message>
    <message>
        <source>No other place in the music sounds like these measures.</source>
        <translation>これらの小節と同じように聞こえる場所はほかにありません。</translation>
    </message>
    <message>
        <source>No empty measure sounds like a written one. Select measures to carry them over other notes.</source>
        <translation>書いた小節と同じように聞こえる空の小節がありません。ほかのノーツに上書きするには小節を選択してください。</translation>
    </message>
    <message>
        <source>Carried to these measures: %1</source>
        <translation>コピー先の小節: %1</translation>
    </message>
    <message>
        <source>only singles can be drafted. Choose one of those first.</source>
        <translation>下書きできるのはシングルだけです。先にシングル譜面を選んでください。</translation>
    </message>
    <message>
        <source>Derived from this chart: %1</source>
        <translation>この譜面から派生: %1</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::EventsPanel</name>
    <message>
        <source>Timing events</source>
        <translation>タイミングイベント</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>小節</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>&amp;Remove the Selected Events</source>
        <translation>選択したイベントを削除(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Events</source>
        <translation>イベントを削除</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::Listener</name>
    <message>
        <source>has no music to listen to. Choose it in the Song panel.</source>
        <translation>解析する音楽がありません。「曲」パネルで選択してください。</translation>
    </message>
    <message>
        <source>Listening to the music…</source>
        <translation>音楽を解析中…</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>The whole song: notes a second over its loudness, and timing events at the right</source>
        <translation>曲全体: 音量に重ねた毎秒のノーツ数と、右側のタイミングイベント</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::OptionsPage</name>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>矢印</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>List</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>譜面</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Favourites head the list.</source>
        <translation>お気に入りはリストの先頭に並びます。</translation>
    </message>
    <message>
        <source>The part that Practice loops. You can also drag across the song&apos;s graph.</source>
        <translation>練習で繰り返す部分です。曲のグラフをドラッグしても選べます。</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Where you lose points on this chart, and on what.</source>
        <translation>この譜面のどこで、何によって失点しているかを示します。</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Loops a part of the chart, with no failing.</source>
        <translation>譜面の一部を、失敗なしで繰り返します。</translation>
    </message>
    <message>
        <source>Sync Check</source>
        <translation>ずれの確認</translation>
    </message>
    <message>
        <source>Measures the music against the steps.</source>
        <translation>音楽とステップのずれを測定します。</translation>
    </message>
    <message>
        <source>Check the Pack&apos;s Sync</source>
        <translation>パックのずれを確認</translation>
    </message>
    <message>
        <source>The same for every song in its pack.</source>
        <translation>パック内の全曲を同じように測定します。</translation>
    </message>
    <message>
        <source>Watch the Best Game of This Chart</source>
        <translation>この譜面のベストプレイを再生</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Opens this chart in the editor.</source>
        <translation>この譜面をエディターで開きます。</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>採点</translation>
    </message>
    <message>
        <source>Arcade gives 100 a hit, and 20 misses end it. Precision grades your timing, with a life bar.</source>
        <translation>アーケードは1ヒット100点で、20ミスで終了です。精密はタイミングを評価し、ライフゲージがあります。</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>of the lanes</comment>
        <translation>配置変更</translation>
    </message>
    <message>
        <source>Sends each lane&apos;s arrows to another.</source>
        <translation>各レーンの矢印を別のレーンに移します。</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>2人目</translation>
    </message>
    <message>
        <source>Plays the single nearest this difficulty, on the second pad or the arrow keys.</source>
        <translation>この難易度に最も近いシングルを、2枚目のマットか矢印キーでプレイします。</translation>
    </message>
    <message>
        <source>Music rate</source>
        <translation>再生速度</translation>
    </message>
    <message>
        <source>At the same pitch. Each rate has scores of its own.</source>
        <translation>音程は変わりません。速度ごとに別のスコアになります。</translation>
    </message>
    <message>
        <source>No fail</source>
        <translation>失敗なし</translation>
    </message>
    <message>
        <source>The game cannot be lost, and has scores of its own.</source>
        <translation>失敗にならず、スコアは別に記録されます。</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>オート</translation>
    </message>
    <message>
        <source>The game plays itself.</source>
        <translation>自動でプレイします。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>並び順</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>スタイル</translation>
    </message>
    <message>
        <source>A double is played on two pads, or on both players&apos; keys.</source>
        <translation>ダブルは2枚のマット、または2人分のキーでプレイします。</translation>
    </message>
    <message>
        <source>Meter from</source>
        <translation>レベルの下限</translation>
    </message>
    <message>
        <source>Meter up to</source>
        <translation>レベルの上限</translation>
    </message>
    <message>
        <source>Tempo from</source>
        <translation>テンポの下限</translation>
    </message>
    <message>
        <source>Tempo up to</source>
        <translation>テンポの上限</translation>
    </message>
    <message>
        <source>Length from</source>
        <translation>長さの下限</translation>
    </message>
    <message>
        <source>Length up to</source>
        <translation>長さの上限</translation>
    </message>
    <message>
        <source>List Every Song</source>
        <translation>すべての曲を表示</translation>
    </message>
    <message>
        <source>Random Song</source>
        <translation>ランダム選曲</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>調整…</translation>
    </message>
    <message>
        <source>Measures both offsets as you tap along.</source>
        <translation>リズムに合わせて押すと、両方のオフセットを測定します。</translation>
    </message>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n 曲</numerusform>
        </translation>
    </message>
    <message>
        <source>↑↓ choose   ←→ change   Esc or Select goes back</source>
        <translation>↑↓ 選択   ←→ 変更   Esc か Select で戻る</translation>
    </message>
    <message>
        <source>Practice from</source>
        <translation>練習の開始</translation>
    </message>
    <message>
        <source>Practice until</source>
        <translation>練習の終了</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ReleaseDialog</name>
    <message>
        <source>Release for StepMania</source>
        <translation>StepMania 用に公開</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>Name of the pack</source>
        <translation>パックの名前</translation>
    </message>
    <message>
        <source>This song</source>
        <translation>この曲</translation>
    </message>
    <message>
        <source>All of the project&apos;s songs</source>
        <translation>プロジェクトのすべての曲</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>チェックリスト</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>公開…</translation>
    </message>
    <message>
        <source>Banner of the pack</source>
        <translation>パックのバナー</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::ResultsSheet</name>
    <message>
        <source>Save Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>画像を保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Set Offset to %1</source>
        <translation>補正値を%1に設定</translation>
    </message>
    <message>
        <source>Offset Is Now %1</source>
        <translation>現在の補正値は%1</translation>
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
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>No song matches</source>
        <translation>該当する曲なし</translation>
    </message>
    <message>
        <source>Last %1 · Best %2</source>
        <translation>前回 %1 · ベスト %2</translation>
    </message>
    <message>
        <source>The chosen song</source>
        <translation>選択中の曲</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Sync Check</source>
        <translation>ずれの確認</translation>
    </message>
    <message>
        <source>Favourite</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Check the Pack&apos;s Sync</source>
        <translation>パックのずれを確認</translation>
    </message>
    <message>
        <source>Sort and filter</source>
        <translation>並べ替えと絞り込み</translation>
    </message>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n 曲</numerusform>
        </translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Random song</source>
        <translation>ランダム選曲</translation>
    </message>
    <message>
        <source>Goes to any of those that are listed.</source>
        <translation>リストの中からどれかに移動します。</translation>
    </message>
    <message>
        <source>Pick One</source>
        <translation>選ぶ</translation>
    </message>
    <message>
        <source>Cleared: %1</source>
        <translation>クリア: %1</translation>
    </message>
    <message>
        <source>With doubles: %1</source>
        <translation>ダブルあり: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The music is missing</source>
        <translation>音楽が見つかりません</translation>
    </message>
    <message>
        <source>The banner is damaged, or too large to show.</source>
        <translation>バナーが壊れているか、大きすぎて表示できません。</translation>
    </message>
    <message>
        <source>Its sync is corrected by %1.</source>
        <translation>ずれを %1 補正しています。</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>同時押し</translation>
    </message>
    <message>
        <source>Hands</source>
        <translation>ハンド</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>ロール</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Last %1</source>
        <translation>前回 %1</translation>
    </message>
    <message>
        <source>Steps by %1</source>
        <translation>譜面: %1</translation>
    </message>
    <message>
        <source>Stream %1 of %2 measures</source>
        <translation>ストリーム %1 / %2 小節</translation>
    </message>
    <message>
        <source>No stream</source>
        <translation>ストリームなし</translation>
    </message>
    <message>
        <source>Charts at each meter</source>
        <translation>レベルごとの譜面数</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>クリア済み</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongDocument</name>
    <message>
        <source>Delete Chart</source>
        <translation>譜面の削除</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongListModel</name>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>The original game, without end</source>
        <translation>終わりのない、元祖のゲーム</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Recently played</source>
        <translation>最近プレイした曲</translation>
    </message>
    <message>
        <source>Sort and filter</source>
        <translation>並べ替えと絞り込み</translation>
    </message>
    <message>
        <source>Random song</source>
        <translation>ランダム選曲</translation>
    </message>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n 曲</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SongPanel</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>アーティスト</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>副題</translation>
    </message>
    <message>
        <source>Genre</source>
        <translation>ジャンル</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>バナー</translation>
    </message>
    <message>
        <source>Preview from</source>
        <translation>プレビュー開始</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Preview for</source>
        <translation>プレビュー時間</translation>
    </message>
    <message>
        <source>Preview Length</source>
        <translation>プレビューの長さ</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Choose the Music</source>
        <translation>音楽の選択</translation>
    </message>
    <message>
        <source>This music cannot be used.</source>
        <translation>この音楽は使用できません。</translation>
    </message>
    <message>
        <source>Change Music</source>
        <translation>音楽の変更</translation>
    </message>
    <message>
        <source>Shown tempo</source>
        <translation>表示テンポ</translation>
    </message>
    <message>
        <source>What song lists show in place of the real tempo: 150, a range such as 90:180, or * to hide it. Leave it empty for the real one.</source>
        <translation>曲の一覧で実際のテンポの代わりに表示する値です。150、90:180 のような範囲、または隠す場合は * を入力します。空欄なら実際のテンポになります。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景色</translation>
    </message>
    <message>
        <source>Jacket</source>
        <translation>ジャケット</translation>
    </message>
    <message>
        <source>CD title</source>
        <translation>CD タイトル</translation>
    </message>
    <message>
        <source>In Latin letters</source>
        <translation>ローマ字表記</translation>
    </message>
    <message>
        <source>Latin title</source>
        <translation>タイトル (英字)</translation>
    </message>
    <message>
        <source>Latin artist</source>
        <translation>アーティスト (英字)</translation>
    </message>
    <message>
        <source>Latin subtitle</source>
        <translation>サブタイトル (英字)</translation>
    </message>
    <message>
        <source>For some StepMania themes</source>
        <translation>一部の StepMania テーマ用</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>CD image</source>
        <translation>CD 画像</translation>
    </message>
    <message>
        <source>Disc image</source>
        <translation>ディスク画像</translation>
    </message>
    <message>
        <source>Lyrics</source>
        <translation>歌詞</translation>
    </message>
    <message>
        <source>Lyrics (*.lrc)</source>
        <translation>歌詞 (*.lrc)</translation>
    </message>
    <message>
        <source>Preview video</source>
        <translation>プレビュー動画</translation>
    </message>
    <message>
        <source>Films (%1)</source>
        <translation>動画 (%1)</translation>
    </message>
    <message>
        <source>Play the Preview</source>
        <translation>プレビューを再生</translation>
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
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Song Folders</source>
        <translation>曲フォルダー</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>入力して検索</translation>
    </message>
    <message>
        <source>Add a Folder of Songs…</source>
        <translation>曲フォルダーを追加…</translation>
    </message>
    <message>
        <source>Add a Folder of Songs</source>
        <translation>曲フォルダーの追加</translation>
    </message>
    <message>
        <source>Look for New Songs</source>
        <translation>新しい曲を探す</translation>
    </message>
    <message>
        <source>Stop Listing %1</source>
        <translation>%1 を一覧から外す</translation>
    </message>
    <message>
        <source>Stop Listing %1 (not found)</source>
        <translation>%1 を一覧から外す（見つかりません）</translation>
    </message>
    <message>
        <source>Watch the Best Game of This Chart</source>
        <translation>この譜面のベストプレイを再生</translation>
    </message>
    <message numerus="yes">
        <source>%n song(s)</source>
        <translation>
            <numerusform>%n 曲</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, looking for more…</source>
        <translation>%1、さらに検索中…</translation>
    </message>
    <message>
        <source>That cannot be done.</source>
        <translation>実行できません。</translation>
    </message>
    <message>
        <source>Next Song</source>
        <translation>次の曲</translation>
    </message>
    <message>
        <source>←→ chart   Backspace closes the pack   F3 options   F4 favourite</source>
        <translation>←→ 譜面   Backspace パックを閉じる   F3 オプション   F4 お気に入り</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SubPage</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::SyncPage</name>
    <message>
        <source>Sync Check</source>
        <translation>ずれの確認</translation>
    </message>
    <message>
        <source>Correct This Song</source>
        <translation>この曲を補正</translation>
    </message>
    <message>
        <source>Remove Its Correction</source>
        <translation>補正を取り消す</translation>
    </message>
    <message>
        <source>Correct All That Are Off</source>
        <translation>ずれている曲をすべて補正</translation>
    </message>
    <message>
        <source>Songs</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>測定不可</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>判定できません</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>補正済み</translation>
    </message>
    <message>
        <source>Drifts</source>
        <translation>ずれが変化</translation>
    </message>
    <message>
        <source>In sync</source>
        <translation>ずれなし</translation>
    </message>
    <message>
        <source>The correction was not kept.</source>
        <translation>補正を保存できませんでした。</translation>
    </message>
    <message>
        <source>The music against the file&apos;s steps, along the song</source>
        <translation>曲全体での、ファイルのステップに対する音楽のずれ</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>解析中…</translation>
    </message>
    <message>
        <source>The arrows are %1 early</source>
        <translation>矢印が %1 早いです</translation>
    </message>
    <message>
        <source>The arrows are %1 late</source>
        <translation>矢印が %1 遅いです</translation>
    </message>
    <message>
        <source>The music lies %1 from the file&apos;s steps.</source>
        <translation>音楽はファイルのステップから %1 ずれています。</translation>
    </message>
    <message>
        <source>No one shift puts the steps clearly on the music&apos;s sounds, so none is offered.</source>
        <translation>ステップが音にはっきり重なるずらし方がないため、補正は提案しません。</translation>
    </message>
    <message>
        <source>Its pack&apos;s 9 ms are allowed for.</source>
        <translation>パックの 9 ms は考慮されています。</translation>
    </message>
    <message>
        <source>The error changes along the song, which one correction cannot mend.</source>
        <translation>ずれが曲の途中で変わるため、1つの補正では直せません。</translation>
    </message>
    <message>
        <source>A correction is kept in your profile. No file changes, and your scores stay.</source>
        <translation>補正はプロフィールに保存されます。ファイルは変わらず、スコアも残ります。</translation>
    </message>
    <message>
        <source>Remove All Corrections</source>
        <translation>補正をすべて取り消す</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%2 曲中 %1 曲を確認</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::TempoOffers</name>
    <message>
        <source>Use This Tempo</source>
        <translation>このテンポを使う</translation>
    </message>
    <message>
        <source>Tempos found</source>
        <translation>テンポ候補</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Map of %1 tempos</source>
        <translation>可変テンポ（%1個）</translation>
    </message>
    <message>
        <source>%L1 BPM, off-beat</source>
        <translation>%L1 BPM、裏拍</translation>
    </message>
    <message>
        <source>%L1 BPM</source>
        <translation>%L1 BPM</translation>
    </message>
    <message>
        <source>The chart has these beats already.</source>
        <translation>譜面はすでにこの拍になっています。</translation>
    </message>
    <message>
        <source>The dashed lines are its beats, and Space plays them with the music.</source>
        <translation>破線がその拍です。Space で音楽と一緒に鳴らせます。</translation>
    </message>
    <message>
        <source>Using it drafts the charts again.</source>
        <translation>使うと譜面を下書きし直します。</translation>
    </message>
    <message>
        <source>Using it removes the stops, warps and tempo changes that are there (%1).</source>
        <translation>使うと、今ある停止・ワープ・テンポ変更 (%1) は削除されます。</translation>
    </message>
    <message>
        <source>Where it may have slipped, it has a label that says &quot;%1&quot;.</source>
        <translation>ずれている可能性のある場所には「%1」のラベルが付きます。</translation>
    </message>
    <message>
        <source>%1 · %2% sure</source>
        <translation>%1 · 確度 %2%</translation>
    </message>
    <message>
        <source>No beat was heard in this music. Type a tempo, or tap it with B.</source>
        <translation>この音楽から拍を検出できません。テンポを入力するか、Bキーでタップしてください。</translation>
    </message>
    <message>
        <source>No draft was written.</source>
        <translation>下書きは作られませんでした。</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::TimingEditor</name>
    <message>
        <source>The song&apos;s %1 chart has this timing too, and its notes cannot be moved here.</source>
        <translation>この曲の %1 譜面も同じタイミングを使っていますが、そのノーツはここでは動かせません。</translation>
    </message>
    <message>
        <source>Use the Tempo Found</source>
        <translation>検出したテンポを使用</translation>
    </message>
    <message>
        <source>Give the Chart Its Own Timing</source>
        <translation>譜面に独自のタイミングを与える</translation>
    </message>
    <message>
        <source>Use the Song&apos;s Timing</source>
        <translation>曲のタイミングを使う</translation>
    </message>
    <message>
        <source>Insert Beats</source>
        <translation>拍を挿入</translation>
    </message>
    <message>
        <source>Delete Beats</source>
        <translation>拍を削除</translation>
    </message>
    <message>
        <source>The note of %1 at %2 cannot keep its time. It would lie before the first beat, in a stop or on top of another.</source>
        <translation>%1 の %2 のノーツは時間を保てません。最初の拍より前、停止の途中、またはほかのノーツと重なる位置になります。</translation>
    </message>
    <message>
        <source>No tempo fits that many beats into the selection.</source>
        <translation>その拍数を選択範囲に収められるテンポはありません。</translation>
    </message>
    <message>
        <source>Even Out the Tempo</source>
        <translation>テンポをならす</translation>
    </message>
    <message>
        <source>A measure starts here already. Put the cursor on the beat that should start one.</source>
        <translation>ここはすでに小節の頭です。小節の頭にしたい拍にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Start a Measure Here</source>
        <translation>ここを小節の頭にする</translation>
    </message>
    <message>
        <source>First select from the row where the arrows should stop to the one where they go on.</source>
        <translation>先に、矢印を止める行から再び動かす行までを選択してください。</translation>
    </message>
    <message>
        <source>The note of %1 at %2 would start or end in the stop.</source>
        <translation>%1 の %2 のノーツが停止の途中で始まるか終わることになります。</translation>
    </message>
    <message>
        <source>Stop for the Selection</source>
        <translation>選択範囲の間停止する</translation>
    </message>
</context>
<context>
    <name>tricade::taptap::TimingPanel</name>
    <message>
        <source>Change %1</source>
        <translation>%1の変更</translation>
    </message>
    <message>
        <source>Find the Tempo</source>
        <translation>テンポを検出</translation>
    </message>
    <message>
        <source>No tempo was found.</source>
        <translation>テンポを検出できませんでした。</translation>
    </message>
    <message>
        <source>Notes keep</source>
        <translation>ノーツ固定</translation>
    </message>
    <message>
        <source>Their beats</source>
        <translation>拍を保つ</translation>
    </message>
    <message>
        <source>Their times</source>
        <translation>時刻を保つ</translation>
    </message>
    <message>
        <source>First beat at</source>
        <translation>最初の拍</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>First Beat</source>
        <translation>最初の拍</translation>
    </message>
    <message>
        <source>Tempo</source>
        <translation>テンポ</translation>
    </message>
    <message>
        <source> BPM</source>
        <translation> BPM</translation>
    </message>
    <message>
        <source>At the cursor</source>
        <translation>カーソル位置</translation>
    </message>
    <message>
        <source>Tempo changes here</source>
        <translation>ここでテンポ変更</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>ディレイ</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>ワープ</translation>
    </message>
    <message>
        <source> beats</source>
        <translation> 拍</translation>
    </message>
    <message>
        <source>Fakes for</source>
        <translation>フェイク</translation>
    </message>
    <message>
        <source>Scroll</source>
        <translation>スクロール</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Reached in</source>
        <translation>変化時間</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>拍</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Keep tapping…</source>
        <translation>タップを続けてください…</translation>
    </message>
    <message>
        <source>%L1 BPM. Stop tapping to use it.</source>
        <translation>%L1 BPM。タップをやめると確定します。</translation>
    </message>
    <message>
        <source>Tap the Tempo</source>
        <translation>テンポをタップ</translation>
    </message>
    <message>
        <source>This chart has its own timing</source>
        <translation>この譜面は独自のタイミングを持つ</translation>
    </message>
    <message>
        <source>Its first beat moves alone</source>
        <translation>最初の拍はこの譜面だけ動かす</translation>
    </message>
    <message>
        <source>Otherwise a change of the first beat moves every chart of this music.</source>
        <translation>オフの場合、最初の拍を変えるとこの音楽のすべての譜面が動きます。</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::EditState</name>
    <message>
        <source>Add a layer</source>
        <translation>レイヤーの追加</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>レイヤー「%1」はロックされています。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>レイヤー「%1」は非表示です。</translation>
    </message>
    <message>
        <source>Painting stays within the selection. Ctrl+Shift+A selects nothing.</source>
        <translation>塗れるのは選択範囲内だけです。Ctrl+Shift+Aで選択を解除します。</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::LayerPanel</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Rename a layer</source>
        <translation>レイヤー名の変更</translation>
    </message>
    <message>
        <source>Show or hide a layer</source>
        <translation>レイヤーの表示切り替え</translation>
    </message>
    <message>
        <source>Lock or unlock a layer</source>
        <translation>レイヤーのロック切り替え</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::MapDocument</name>
    <message>
        <source>Opening the map…</source>
        <translation>マップを開いています…</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::MapEditor</name>
    <message>
        <source>Solid</source>
        <translation>壁・床</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>That file cannot be used.</source>
        <translation>そのファイルは使用できません。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>当たり判定</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>マップ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>ブラシ(&amp;B)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>左右反転(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>上下反転(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate &amp;Right</source>
        <translation>右に回転(&amp;R)</translation>
    </message>
    <message>
        <source>Rotate &amp;Left</source>
        <translation>左に回転(&amp;L)</translation>
    </message>
    <message>
        <source>Ran&amp;dom Tiles</source>
        <translation>ランダムタイル(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Mirror Left and Right</source>
        <translation>左右対称(&amp;M)</translation>
    </message>
    <message>
        <source>Mirror &amp;Top and Bottom</source>
        <translation>上下対称(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Snap Objects to the Grid</source>
        <translation>オブジェクトをグリッドにスナップ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Resize the Map…</source>
        <translation>マップのサイズ変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Crop to the Selection</source>
        <translation>選択範囲で切り抜き(&amp;C)</translation>
    </message>
    <message>
        <source>Select the cells to keep first.</source>
        <translation>先に残すマスを選択してください。</translation>
    </message>
    <message>
        <source>Crop the map</source>
        <translation>マップの切り抜き</translation>
    </message>
    <message>
        <source>&amp;Find and Replace Tiles…</source>
        <translation>タイルの検索と置換(&amp;F)…</translation>
    </message>
    <message>
        <source>Mark What Is &amp;Solid…</source>
        <translation>壁・床を指定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>レイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>Show the &amp;Grid</source>
        <translation>グリッドを表示(&amp;G)</translation>
    </message>
    <message>
        <source>Show &amp;Parallax</source>
        <translation>視差を表示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Animate Tiles</source>
        <translation>タイルアニメを再生(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Rearrange the Panels</source>
        <translation>パネルを再配置(&amp;R)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>実際のサイズ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fit the Map in View</source>
        <translation>マップ全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>As its tiles say</source>
        <translation>タイルの設定どおり</translation>
    </message>
    <message>
        <source>Cell Si&amp;ze…</source>
        <translation>マスの大きさ(&amp;Z)…</translation>
    </message>
    <message>
        <source>Show Players&apos; R&amp;uns</source>
        <translation>プレイ記録を表示(&amp;U)</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::MapTilesets</name>
    <message>
        <source>is not a tileset</source>
        <translation>タイルセットではありません</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::Palette</name>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>配置物</translation>
    </message>
    <message>
        <source>Edges and corners follow by themselves</source>
        <translation>辺と角は自動で整います</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（不明）</translation>
    </message>
    <message>
        <source>No tiles yet: see the Map menu.</source>
        <translation>タイルなし:「マップ」メニューで追加</translation>
    </message>
    <message>
        <source>Add or edit a tileset</source>
        <translation>タイルセットを追加・編集</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::PropertiesPanel</name>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>タイル</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::RenumberOffer</name>
    <message>
        <source>Renumbering removes the tiles of the columns that are gone.</source>
        <translation>番号を振り直すと、なくなった列のタイルは取り除かれます。</translation>
    </message>
    <message>
        <source>Renumber the tiles to match the image?</source>
        <translation>画像に合わせてタイルの番号を振り直しますか?</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>振り直す</translation>
    </message>
    <message>
        <source>The tiles cannot be renumbered.</source>
        <translation>タイルの番号を振り直せません。</translation>
    </message>
    <message>
        <source>Renumber tiles</source>
        <translation>タイルの番号の振り直し</translation>
    </message>
    <message>
        <source>This map will get its own copy of &quot;%1&quot;, so that other maps stay as they are.</source>
        <translation>ほかのマップを変えないよう、このマップには「%1」の専用のコピーを作ります。</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::SwatchGrid</name>
    <message>
        <source>Tile %1</source>
        <translation>タイル%1</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::TileChooser</name>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
</context>
<context>
    <name>tricade::tiling::TilesetEditor</name>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>is a tileset; test a map that uses it</source>
        <translation>タイルセットです。これを使うマップをテストしてください</translation>
    </message>
    <message>
        <source>Tiles: %1</source>
        <translation>タイル数: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
</context>
</TS>
