# The Heroes & Monsters shop, with prices in gold, and then the magic items.
items:
  - {name: Leather armor, aliases: [Leather, Leather armour], kind: armor, tags: [leather], armor: 1, price: 25}
  - {name: Mail coat, aliases: [Mail, Chain mail], kind: armor, tags: [mail], armor: 2, price: 50}
  - {name: Plate mail, aliases: [Plate, Plate armor], kind: armor, tags: [plate], armor: 3, price: 100}
  - {name: Shield, kind: shield, tags: [shield], price: 20, text: "Defence is 2 easier in melee, and 1 easier against missiles."}

  # The book sells weapons by category. These are the ones that it names.
  - {name: Dagger, aliases: [Knife], kind: weapon, tags: [light, dagger], price: 10}
  - {name: Hatchet, aliases: [Hand axe], kind: weapon, tags: [light, axe], price: 10}
  - {name: Club, kind: weapon, tags: [light, blunt, wooden], price: 10}
  - {name: Shortsword, kind: weapon, tags: [light], price: 10}
  - {name: Axe, kind: weapon, tags: [medium, axe], price: 25}
  - {name: Mace, kind: weapon, tags: [medium, blunt], price: 25}
  - {name: Spear, kind: weapon, tags: [medium], price: 25}
  - {name: Staff, aliases: [Quarterstaff], kind: weapon, tags: [medium, blunt, staff], price: 25}
  - {name: Sword, aliases: [Longsword], kind: weapon, tags: [medium], price: 25}
  - {name: Warhammer, kind: weapon, tags: [medium, blunt, hammer], price: 25}
  - {name: Battle axe, kind: weapon, tags: [heavy, two-handed, axe, battle-axe], price: 50}
  - {name: Maul, kind: weapon, tags: [heavy, two-handed, blunt, hammer], price: 50}
  - {name: Polearm, kind: weapon, tags: [heavy, two-handed], price: 50}
  - {name: Two-handed sword, aliases: [Great sword], kind: weapon, tags: [heavy, two-handed], price: 50}
  - {name: Halberd, kind: weapon, tags: [heavy, two-handed], price: 50}
  - {name: Flail, kind: weapon, tags: [heavy, two-handed, blunt], price: 50}
  - {name: Morning star, kind: weapon, tags: [heavy, two-handed, blunt], price: 50}
  - {name: Pike, kind: weapon, tags: [heavy, two-handed], price: 50}
  - {name: Lance, kind: weapon, tags: [heavy], price: 50}
  - {name: Javelin, kind: weapon, tags: [light, ranged], price: 10, text: Reaches Nearby.}
  - {name: Sling, kind: weapon, tags: [light, ranged, blunt, sling], price: 10, text: Reaches Nearby.}
  - {name: Throwing knife, kind: weapon, tags: [light, ranged, dagger], price: 10, text: Reaches Nearby.}
  - {name: Throwing axe, kind: weapon, tags: [light, ranged, axe], price: 10, text: Reaches Nearby.}
  - {name: Dart, kind: weapon, tags: [light, ranged], price: 10, text: Reaches Nearby.}
  - {name: Hand crossbow, kind: weapon, tags: [light, ranged, bow], price: 10, text: Reaches Nearby.}
  - {name: Bow, aliases: [Shortbow], kind: weapon, tags: [medium, ranged, bow], price: 25, text: Reaches Far-Away.}
  - {name: Crossbow, kind: weapon, tags: [medium, ranged, bow], price: 25, text: Reaches Far-Away.}
  - {name: Longbow, kind: weapon, tags: [heavy, ranged, bow], price: 50, text: "Reaches Nearby as printed, which is probably a misprint."}
  - {name: Heavy crossbow, kind: weapon, tags: [heavy, two-handed, ranged, bow], price: 50, text: "Reaches Nearby as printed, which is probably a misprint."}
  - {name: Light melee weapon, kind: weapon, tags: [light, unnamed], price: 10}
  - {name: Medium melee weapon, kind: weapon, tags: [medium, unnamed], price: 25}
  - {name: Heavy melee weapon, kind: weapon, tags: [heavy, two-handed, unnamed], price: 50}
  - {name: Light ranged weapon, kind: weapon, tags: [light, ranged, unnamed], price: 10, text: Reaches Nearby.}
  - {name: Medium ranged weapon, kind: weapon, tags: [medium, ranged, bow, unnamed], price: 25, text: Reaches Far-Away.}
  - {name: Heavy ranged weapon, kind: weapon, tags: [heavy, ranged, bow, unnamed], price: 50, text: "Reaches Nearby as printed, which is probably a misprint."}

  - {name: Quiver of arrows, aliases: [Quiver of arrows/bolts, Quiver of bolts, Quiver, Arrows, Bolts], tags: [arrows], usage: d10, price: 10}
  - {name: Pouch of sling stones, aliases: [Sling stones], tags: [stones], usage: d10, price: 2}
  - {name: Backpack, tags: [backpack], price: 5, text: "The first one weighs nothing, and lets you carry 2 more with ease."}
  - {name: Flask of oil, aliases: [Oil], tags: [oil, ranged], usage: d6, price: 2}
  - {name: Hammer, price: 2}
  - {name: Iron spikes, aliases: [12 iron spikes], price: 1, text: A dozen.}
  - {name: Wooden stakes, aliases: [12 wooden stakes], price: 1, text: A dozen.}
  - {name: Grappling hook, price: 5}
  - {name: Crowbar, price: 5}
  - {name: Lantern, kind: light, tags: [lantern], price: 10, text: "Lights 30 feet, and burns oil."}
  - {name: Tent, price: 20}
  - {name: Bedroll, price: 2}
  - {name: Handheld mirror, aliases: [Mirror], price: 5}
  - {name: Preserved rations, tags: [rations], usage: d8, price: 15}
  - {name: Fresh rations, tags: [rations], usage: d4, price: 5}
  - {name: Common herbs, aliases: [Herbs], usage: d8, price: 10}
  - {name: Blank spellbook, price: 100}
  - {name: Scroll case, price: 3}
  - {name: Wooden holy symbol, aliases: ["Holy symbol, wood"], price: 2}
  - {name: Silver holy symbol, aliases: [Silver symbol], tags: [silver-symbol], price: 25, text: WIS counts 2 higher when banishing.}
  - {name: Holy water, tags: [ranged, holy], usage: d4, price: 25}
  - {name: Shovel, price: 5}
  - {name: Hemp rope, aliases: [Rope, "50' Rope, hemp"], price: 1, text: 50 feet.}
  - {name: Silk rope, aliases: ["50' Rope, silk"], price: 5, text: 50 feet.}
  - {name: Small sack, price: 1}
  - {name: Large sack, price: 2}
  - {name: Flint and steel, aliases: [Flint & Steel], price: 5}
  - {name: Torches, aliases: [Torch, Torches (6)], kind: light, usage: d6, bundle: 6, price: 1, text: "Six, each with its own die. One lights 30 feet."}
  - {name: Wineskin, usage: d6, price: 1}
  - {name: Wine, price: 1}
  - {name: Ten-foot pole, aliases: ["10' Pole", 10 foot pole, Pole], price: 1}
  - {name: Draft horse, tags: [weightless], price: 30}
  - {name: Light riding horse, aliases: [Riding horse], tags: [weightless], price: 40}
  - {name: Mule, tags: [weightless], price: 20}
  - {name: Medium warhorse, tags: [weightless], price: 100}
  - {name: Heavy warhorse, tags: [weightless], price: 200}
  - {name: Saddle, price: 25}
  - {name: Saddle bags, price: 10}
  - {name: Leather horse armor, price: 120}
  - {name: Metal horse armor, price: 320}
  - {name: Cart, tags: [weightless], price: 80}
  - {name: Wagon, tags: [weightless], price: 160}
  - {name: Raft, tags: [weightless], price: 40}
  - {name: Boat, tags: [weightless], price: 100}
  - {name: Small sailing ship, tags: [weightless], price: 5000}
  - {name: Large sailing ship, tags: [weightless], price: 20000}
  - {name: Small galley, tags: [weightless], price: 10000}
  - {name: Large galley, tags: [weightless], price: 30000}

  - {name: Potion of Healing, aliases: [Healing potion], tags: [magic, potion], usage: d6, heals: d8}
  - {name: Potion of Invisibility, tags: [magic, potion], usage: d6, spell: Invisibility}
  - name: Potion of Changing
    tags: [magic, potion]
    usage: d6
    text: The drinker looks like someone else for an hour, and has Advantage to pass as them.
    ours: true
    steps:
      - {apply: Disguised, with: {edge: advantage, occasions: [test], when: to pass as someone else, magic: true}, lasts: 1 hour}
  - {name: Ring of Protection, tags: [magic], usage: d8, armor: 3, text: Each use adds its Armor Points against the next hit.}
  - {name: Brush with Death, tags: [magic], usage: d6, spell: Magic Missile, power: 2, text: A broom.}
  - {name: Gloves of Knocking, tags: [magic], usage: d6, spell: Knock, story: true}

  - {name: Fire beetle gland, aliases: [Fire beetle glands], kind: light, tags: [heatless], usage: d8, text: It glows without heat.}
