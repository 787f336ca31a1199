words: [sewer, cove, den, cellar, hideout, warren, drain, wharf, lair]
kin: [bandit, thief, pirate, brigand, rat, crab, croc, lizard, frog, toad, leech, ooze, spider, thug]
titles:
  - The {Eel|Rat|Gin|Lantern} {King's|Wife's|Monger's} {Cellars|Warren|Drains}
  - Under the {Drowned Man|Three Herrings|Crooked Billet}
  - The {Last Cargo|Low Road|Back Door} of $name
histories:
  - The gang of $name ran brandy through these drains, until they took delivery of a crate that breathed.
  - $name ruled the town's thieves from here, and was hanged without saying where anything was.
  - This was a street, before the river rose and the town was built over it. $name and other debtors never left.
prizes: [the black ledger of $name, the governor's stolen pearls, a pardon with the name left blank]
keepsakes: [a bottle of old brandy, a roll of foreign lace, a pair of loaded ivory dice, a silver snuffbox, a pot of saffron]
air:
  - It stinks of tar and low tide.
  - Cart wheels rumble, far overhead.
  - Water gurgles behind the bricks.
  - Someone has been smoking a pipe here.
  - Slime marks a tide line along the wall.
entrances:
  - Barrel Drop = The stair comes down beside a chute, with a heap of burst mattresses at its end.
  - Doorkeeper's Nook = A stool and a cudgel wait at the foot of the stair, under a list of people who are not to be let in.
goals:
  - Thieves' Court = A throne of tea chests stands on six carpets, under a chandelier from some ballroom.
  - The Last Cargo = One huge crate stands alone, wound about with chain. Straw has been pushed out between its boards.
places:
  small:
    - Coiner's Shop = Moulds and pewter spoons lie by a little stove. The king on the coins has a squint.
    - Still Room = A copper still ticks as it cools. The fumes make the head swim.
    - Fence's Parlour = Forty odd candlesticks stand on a table, each with its crest filed off.
    - Pickpockets' School = A tailor's dummy stands here in a fine coat, sewn all over with bells.
    - Disguise Room = Wigs, crutches and a bishop's hat hang around a spotted mirror.
    - Ransom Room = A chair stands among cut ropes. Drafts of a letter ask for less and less.
    - Net Loft = Nets and cork floats hang so thickly that you have to stoop.
    - Forger's Desk = The mayor's name is written two hundred times on one sheet, and gets better as it goes.
    - Buried Shop = A counter and a bow window look out on solid earth.
  large:
    - Gaming Den = Tables lie on their sides among scattered cards, a good many of them aces.
    - Warehouse = Bales and casks make narrow lanes. All are marked "turnips".
    - Fighting Pit = Benches surround a ring of stained sand. The odds are still chalked up.
    - Boat Shed = A black-painted boat sits on rollers, with rags around its oars.
    - Doss House = Hammocks hang three deep, and one is gently swinging.
  flooded:
    - Landing Stage = Slippery planks stand over brown water, where a line of kegs bobs on a rope.
    - Outfall = Pipes of every size dribble into one foaming pool.
