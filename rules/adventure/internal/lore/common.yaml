# Words that suit any theme. What is read aloud must not hint at a trap or a secret door, nor speak of exits.
names:
  - "{Ald|Bran|Cor|Dun|Esk|Gar|Hes|Mor|Os|Thal|Ul|Var}{wick|mund|gar|eth|oric|ane|win|rec}"
  - "{Is|Mer|Od|Sab|Tam|Vel|Yr|Zan|Quen|Ler}{olde|ith|ara|essa|une|ia|ande|ys}"
hooks:
  - A {widow|magistrate|wool merchant|retired captain} in town will pay well for $prize, and will not say why.
  - A rival company set out {yesterday|three days ago|last week} to find $prize. Only their mule came back.
  - A dying {pedlar|soldier|pilgrim} sold the party a map, on which is written "$prize".
  - Things have been coming up at night to take {sheep|dogs|travellers}. The village elders think that it will stop if $prize is brought out.
  - An heir of $name needs $prize to prove a claim, before the {new moon|harvest court|wedding}.
  - A {landslip|flood|fallen oak} has laid the stair bare. By next week every thief in the county will have heard of $prize.
  - One of the party has dreamed of $prize for three nights, and woken each time with earth under their nails.
  - The {temple|guild|garrison} will forgive the party's debts in return for $prize.
caches:
  - Strongroom = Iron shelves line a dry little room. No foot has marked the dust.
  - Bolt-hole = Someone meant to wait here a long time, with a cot, a jar and a stack of candles. One candle has been burned.
  - Private Shrine = A single kneeler faces a small, smiling idol that has been rubbed bright with handling.
  - Forgotten Study = A chair is pushed back from a desk. The letter on it breaks off after "I was wrong about $name".
  - Smugglers' Store = Kegs and oilcloth bundles are stacked to the roof, each chalked with a {gull|crown|fish hook}.
  - Reliquary = The walls are lined with faded {red|blue|green} velvet, which swallows every sound.
places:
  small:
    - Guardroom = A game of {dice|draughts|cards} lies unfinished on a barrel. One stool has been knocked over.
    - Storeroom = Sacks have slumped and split along the walls, and {pale shoots|grey toadstools} grow from the spill.
    - Well Room = A rope runs from a windlass down into a dry well. It sways a little.
    - Cell = Chains hang from a ring in the wall. Beside them the days are scratched in fives, {hundreds of them|as high as an arm can reach}.
    - Privy = A plank with three holes runs along one wall. The verse above it is very rude about $name.
    - Lamp Room = Dozens of {clay|brass|horn} lamps stand in rows, and the floor is tacky with old oil.
    - Cold Camp = Four bedrolls lie around a ring of ash. There are {three|five} pairs of boots.
    - Root Cellar = Roots have broken through the roof, and hang to the floor like wet hair.
    - Burnt Room = Everything here is black and blistered, but for a clean patch of wall in the shape of {a person|a large dog}.
    - Workshop = Tools hang over a scarred bench, each within its painted outline. The {largest hammer|saw} is missing.
    - Pantry = Shelves of crocks are sealed with wax. The labels begin with plums and grow stranger toward the back.
    - Lumber Room = Broken chairs, rolled carpets and a stuffed {bear|heron|pike} are heaped under one grey sheet of dust.
    - Shrine = A {headless|hooded|two-faced} figure stands in a niche, ankle deep in old candle wax.
    - Midden = Shells, rinds and cracked bones lie knee deep. The top layer is fresh.
    - Bat Roost = The roof stirs and squeaks. The floor is soft, and the stench makes the eyes run.
    - Map Room = A country is painted across one wall. Its rivers are familiar, but none of its towns are.
    - Kennel = Straw lies in a row of stalls. The collars on their chains are still buckled.
    - Wine Cellar = Racks of bottles are furred with dust. Every cork has been pushed in, not drawn.
    - Frost Room = Rime coats the walls, and breath hangs in the air. Empty hooks line a beam overhead.
    - Scullery = A tower of plates leans in a stone sink. One has been washed, and set out to dry.
    - Steward's Room = A board of numbered hooks hangs over a narrow bed, which is neatly made.
    - Moth Room = Cloaks hang on a row of pegs. At the first breath of air they come apart into moths.
    - Woodstore = Split logs are stacked to the roof, and shelves of {orange|white|violet} fungus grow from their ends.
    - Sickroom = Three cots stand behind a rotted screen. A spoon is still upright in a bowl of something black.
  large:
    - Fallen Hall = Half the roof has come down. A path winds between blocks the size of carts.
    - Long Gallery = Portraits of one {long-jawed|pale|heavy-browed} family line the walls. The last frame is empty.
    - Mosaic Hall = The floor is a mosaic of {a sea serpent|a stag hunt|a burning city}, worn white along one path.
    - Mushroom Garden = Toadstools stand as high as a shoulder, and give off a faint {green|blue} light.
    - Hall of Statues = Stone {soldiers|courtiers|children} stand in ranks. Someone has turned them all to face the wall.
    - Old Battlefield = Rusted mail and broken shafts lie on both sides of a barricade of tables.
    - Echoing Hall = The room is bare and very high. Each footstep comes back twice.
    - Kitchen = The hearth is big enough for an ox, and the bones of one are still on the spit.
    - Webbed Hall = Old webs hang in sheets from roof to floor, heavy with dust.
    - Stepped Theatre = Stone benches go down in tiers to a small stage, where one {mask|shoe} has been left.
    - Scaffolded Hall = Poles and planks climb the walls to a painted sky that was never finished.
    - Market of Rags = Stalls of sticks and sacking stand in rows, offering buttons, teeth and candle ends.
  flooded:
    - Cistern = Black water lies perfectly still, and doubles every light.
    - Sunken Room = The floor has tilted, and its low side is under a {green|brown|milky} pool.
    - Spring = Water runs from the mouth of a stone {lion|fish|child}, and has long since overflowed its basin.
    - Dripping Room = Water falls from a hundred small stalactites into a pool, like rain.
    - Old Bath = Tiled steps lead into cloudy water. It steams a little.
    - Eel Pool = Blind white eels turn slowly in a knee-deep pool.
    - Flooded Store = Empty casks float in the shallows, and knock softly together.
  narrow:
    - Low Passage = The roof drops here, and is black with the soot of old torches.
    - Worn Passage = Many feet have worn a shallow trough down the middle of the floor.
    - Painted Passage = A line of small painted figures walks along the wall, all going one way.
lines:
  columns:
    - Columns carved as {bundled reeds|coiled snakes|stooping giants} hold up the roof.
    - The columns throw long shadows that swing with the light.
    - Squat columns stand about, {hacked by swords|scrawled with names|furred with nitre}.
    - Slender columns go up into the dark.
    - Each column has an iron bracket, and the stub of a torch.
    - The columns are of {green|black|blood-red} marble, and cold as ice.
  round:
    - The wall curves around in one unbroken ring.
    - Overhead is a dome, painted with {stars|eyes|birds}.
    - The room is round, and a whisper runs all the way about it.
    - The flagstones are laid in a spiral.
  oddment:
    - A search turns up {half a candle|a bent spoon|a child's shoe|a glass eye}, and nothing else.
    - Low on one wall is a chalk arrow, and the words "not this way again".
    - Tracks cross the floor toward the nearest lair. They are about an hour old.
    - The room can be wedged shut, and would be a safe place to rest.
    - A dropped page tells of $prize, and warns that it is kept behind a lock.
    - Anyone who keeps still for a minute hears whatever is in the next room.
    - A dead explorer sits in a corner, with {a flask of oil|ten feet of chain|three iron spikes} and a look of surprise.
    - A {rat|toad|cricket} follows the party from here. It will not enter a room that has foes in it.
    - The name $name has been chiselled off the wall, and later scratched back on.
    - A crack in the roof lets in fresh air, and by day a thread of light.
    - Someone has left bread and a cup of milk here. Both are fresh.
    - A shout here carries a long way, and calls for a wandering check.
    - A rough sketch on the wall shows the rooms next to this one, with a skull in any that has foes.
    - Nothing is here, though it feels as if someone has only just left.
  doing:
    - The enemy is feeding, and is slow to notice anyone.
    - The enemy has heard the party coming, and waits on both sides of the way in.
    - The enemy lies quite still, and stirs only at a loud noise or a bright light.
    - The enemy is scraping at one wall, and faces away from the party.
    - The enemy bears the marks of a recent fight, and gives ground if pressed.
    - The enemy holds this room, but will not chase anyone beyond it.
    - The enemy has cornered a {pedlar|goatherd|lost apprentice}, who knows the way to the next two rooms.
    - The enemy is just leaving by the far side, and will be back in ten minutes.
    - The enemy hates fire, and goes first for whoever has the light.
    - The enemy is picking over a dead explorer, and can be drawn off with a better offer.
    - The enemy makes a great noise if attacked, which calls for a wandering check.
    - The enemy keeps to the shadows, and waits for someone to stray from the rest.
    - The enemy is at war with the nearest other lair, and is slow to start a second fight.
    - The enemy paces the same round over and over. With good timing it can be slipped past.
  last-stand:
    - The enemy has $prize in plain view, and will not be drawn away from it.
    - The enemy takes the first to enter for $name, and does no harm until the mistake is plain.
    - The enemy is bound to guard $prize, and is free to go once it has left the room.
    - The enemy sleeps until $prize is touched.
    - The roof is failing. From the third round of any fight, stones fall, and in ten rounds it all comes down.
    - The enemy puts out every light that it can reach, and knows the room well in the dark.
  hidden:
    - The treasure is under a flagstone that rocks when it is trodden on.
    - The treasure is in a bag, on a ledge just under the roof.
    - The treasure is behind a stone with no mortar around it.
    - The treasure is wrapped in a rotten cloak, and kicked into a corner.
    - The treasure is in a jar, under a hand's depth of {lard|ashes|dead beetles}.
    - The treasure hangs down a drain, on a black thread.
    - The treasure is under a heap of rubble, from which one bony hand sticks out.
    - The treasure is in a box that has been painted to look like a building stone.
  guarded:
    - The treasure is trodden into a heap of filthy bedding.
    - The treasure is in a chest that has been gnawed and battered, but never opened.
    - The treasure is still in the packs of the last people who came here.
    - The treasure is laid out on the floor in a careful spiral.
    - The treasure hangs from the roof in a net.
    - The treasure is in a cooking pot, with a stone on the lid.
    - The treasure is heaped before a crude drawing of $name.
  hoarded:
    - The treasure is in an iron-bound chest with the mark of $name.
    - The treasure is set out on a stone shelf, each piece with a label.
    - The treasure fills a {bronze urn|small coffin|painted casket}, which takes two to lift.
    - The treasure is packed in saddlebags, ready for a journey.
  key:
    - A heavy {bronze|black iron|silvered} key hangs on a nail, out of easy reach.
    - A key with a bow like {a skull|an oak leaf|a crescent} lies in the dirt, where any search will find it.
    - A skeleton in the corner has a key behind its teeth.
    - A key is set in the stump of a fat candle.
  secret-door:
    - A flame leans toward the crack. It opens at a hard push.
    - A curved scrape marks the floor. It opens when a torch bracket is turned.
    - The wall rings hollow, and is only plaster on a hinged frame.
    - One stone is cleaner than the rest, and pressing it frees the catch.
    - Footprints end at the wall. It slides to the left.
    - A carved face has one deep eye, with the latch inside.
traps:
  - {name: a covered pit, save: dodge, works: The middle of the floor tips under a person's weight. It sounds hollow to a pole.}
  - {name: darts from the wall, save: dodge, works: A raised flagstone looses the darts. The wall facing them is pocked at chest height.}
  - {name: a swinging blade, save: dodge, works: A wire at the ankle frees a blade from a slot in the roof. The wire glints in a low light.}
  - {name: a falling block, save: dodge, works: A block drops a few steps inside the room. The floor beneath it is cracked and stained.}
  - {name: spears from the floor, save: dodge, works: Spears spring from holes that are plugged with wax. Those who keep to the walls are safe.}
  - {name: a jet of flame, save: dodge, works: A plate in the floor opens a pipe of burning oil. The smell of it can be caught from the threshold.}
  - {name: a net full of hooks, save: dodge, works: A dropped purse is tied to a net overhead. The purse holds pebbles.}
  - {name: a rigged crossbow, save: dodge, works: A thread across the room fires a crossbow from under some rags. Cutting it gains the bow.}
  - {name: iron jaws, save: dodge, works: Steel jaws lie under a drift of dust that has been raked too smooth.}
  - {name: a collapsing roof, save: dodge, works: "One prop holds the roof, and a cord runs from it across the way. Grit trickles down at any noise."}
  - {name: choking gas, save: endure, works: Glass bulbs lie under a loose tile. Dead beetles ring the spot.}
  - {name: a cloud of spores, save: endure, works: What looks like yellow dust bursts up when it is trodden on. Fire or water makes it harmless.}
  - {name: a poisoned needle, save: endure, works: "A small box sits in a niche, with a needle in its catch. It is empty."}
  - {name: a shower of quicklime, save: endure, works: A cord tips a trough above the way in. A white line has sifted onto the floor below it.}
  - {name: foul air, save: endure, works: Bad air lies here to the height of a chest. A flame that is held low turns blue and shrinks.}
  - {name: scalding steam, save: endure, works: A grating sinks underfoot and opens a vent. The stones around it are warm.}
  - {name: a rune of lightning, save: resist, works: A rune under the dust strikes those who carry iron across it. Hair stands on end nearby.}
  - {name: a screaming ward, save: resist, works: A small carved mouth screams at all who pass without saying "$name". Stopping it with wax is enough.}
  - {name: a deathly chill, save: resist, works: A line of salt crosses the floor. Breaking it draws the warmth from everyone near.}
  - {name: a painted eye's curse, save: resist, works: An eye on the roof wounds those who look up at it. The bones below all lie on their backs.}
tricks:
  - seen: A stone face in the wall opens its eyes, and clears its throat.
    works: The face answers one question truly for each piece of gossip that it has not heard. It knows only these rooms.
  - seen: A pair of brass scales stands on a plinth, with a feather in one pan.
    works: Whatever is put in the other pan weighs nothing until dawn. The feather then weighs what that thing did.
  - seen: A tall mirror leans against the wall, quite free of dust.
    works: The mirror shows the room as it will be in ten minutes. Make the next wandering check now, and show the result.
  - seen: A silver cup stands on the floor, full to the brim.
    works: The first to drink {can see in the dark|speaks only in rhyme|smells gold|understands rats} for a day. Outside this room the cup is tin.
  - seen: A chair, a table and a bowl of fruit stand on the ceiling.
    works: Anyone who jumps falls gently up to join them, and falls back on leaving the room. The fruit is good.
  - seen: A very small old man sits on a very large sack, mending a sock.
    works: He swaps any piece of common gear for any other, once for each visitor. If threatened, he climbs into the sack, and it is empty.
  - seen: A doll's house stands on a trestle, with a light in one window.
    works: It is a model of this room and those next to it, with a doll for each creature. Moving a doll makes its owner stumble.
  - seen: A {green|blue|white} flame burns in a bowl, with no fuel.
    works: A torch lit from it gives no heat and burns under water, but goes out if its bearer tells a lie.
  - seen: A bell rope hangs from the solid roof.
    works: When it is pulled, a bell rings far off, and the foes of the nearest lair go to the entrance for twenty minutes.
  - seen: A tapestry shows an orchard in summer. Its leaves are moving.
    works: An arm can reach in and pick one apple, which is a day's food. On a second try, the farmer is waiting.
  - seen: A skull on a shelf is humming to itself.
    works: It was a thief, and wants to see the sky again. If carried, it coughs near traps, and offers advice at bad moments.
  - seen: A small grey cloud hangs at head height, raining.
    works: It follows the first to walk under it for an hour. It fills waterskins and puts out torches.
  - seen: A stone hand juts from the wall, palm up.
    works: Given a coin, it points the shortest way to $prize. Given a hand, it shakes it, and holds on for ten minutes.
  - seen: An hourglass as tall as a child stands in an iron frame. Its sand is running upward.
    works: Turning it makes every flame in the room new again, and the one who turns it a year older.
  - seen: A book lies open on a stand, and a quill is writing in it unaided.
    works: It sets down all that is said in this room. Earlier pages tell of the last visitors, and of one danger that they met.
  - seen: Everyone's shadow points toward the middle of the room, wherever the light is.
    works: Those who stand there together swap shadows, and until sunrise each can hear what the other hears.
  - seen: A table is laid for one, and the soup is hot.
    works: The meal is wholesome. Whoever eats it is thanked by a voice, and is expected again at the same hour tomorrow.
  - seen: A suit of armour sits on the floor with its head in its hands.
    works: It is empty, and has forgotten its orders. It obeys the first that it is given, to the letter, but will not fight.
