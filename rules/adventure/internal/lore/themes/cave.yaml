words: [cave, cavern, grotto, hollow, maze, burrow, hive, nest, ruin]
kin: [lizard, troglo, serpent, snake, bear, bat, spider, fung, beetle, centipede, frog, toad, ape, stirge, troll]
titles:
  - The {Painted|Breathing|Elder|Scaled} {Hollows|Caves|Deeps|Warrens}
  - The {Nest|Ruins|Stair} of the {First|Cold|Sleeping} {Kings|Mother|Serpent}
  - The {Descent|Last Expedition} of $name
histories:
  - A scaled people cut these rooms before there were roads, and lay down to wait for warmer days. $name lit a fire.
  - The scholar $name led twelve porters down to prove a theory, and was right.
  - The hill folk left a gift here each spring for a thousand years. Last spring their new reeve, $name, saved the expense.
prizes: ["the {jade|obsidian|amber} egg", the journal of $name, the tablet of the first law]
keepsakes: [a jade serpent, an obsidian knife, a fly in amber, a carved tusk, a collar of beaten gold]
air:
  - The air is warm and damp, like breath.
  - There is a sharp, musky smell.
  - Pale crickets spring away from the light.
  - A slow throb comes up through the floor.
  - The corners here are all slightly wrong.
entrances:
  - Gift Ledge = The steps are too shallow for human legs. They end among bowls, horns and plaits of straw.
  - Base Camp = A tent has been pitched at the foot of the stair. Its crates are stencilled with the name $name.
goals:
  - Brood Hall = Warm sand covers the floor, raked into rings around a stone as smooth as an egg.
  - Seat of the First Kings = A ramp coils up to a throne that was not made for anything with legs.
places:
  small:
    - Room of Hands = Red handprints cover the walls. The highest have three fingers.
    - Moulting Room = Papery skins hang from rough posts, whole to the eyelids.
    - Knapping Floor = Flakes of black glass lie in a ring, around the place where someone sat.
    - Bear Hollow = Great skulls are set on a ledge, each with a thigh bone through its eye.
    - Tablet Store = Clay tablets are stacked like loaves. A paper label on one says "surely not".
    - Warm Stone = A polished slab fills half the room, and is as warm as a cat.
    - Glow-worm Vault = Threads of blue light hang from the roof, and dim when anyone speaks.
    - Drum Room = Hollow logs stand in a row, headed with something scaly.
    - Amber Room = Resin has run down the walls and set, with shapes inside it.
  large:
    - Painted Hunt = Beasts gallop around the walls in ochre. The small figures that they chase are people.
    - Stone Forest = Stalagmites crowd the floor, and each has been given a face.
    - Calendar Hall = Notches run around the walls in thousands. They stop a hand's breadth from the end.
    - Rib Vault = The ribs of some huge creature arch overhead, half sunk in the rock.
    - Sleeping Ledges = Long, smooth hollows are cut in the walls, tier upon tier.
  flooded:
    - Spawning Pool = Clumps of jelly float in tepid water, each with a dark speck that twitches.
    - Petrifying Well = Hats and baskets hang in the drip above a pool, all turned to stone.
