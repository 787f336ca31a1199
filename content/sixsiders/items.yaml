# Ordinary gear has no price: characters have what they need. An armor's
# "armor" is its DR; that of an effect is AC, and its weapon_bonus melee damage.
items:
  - {name: Backpack}
  - {name: Small sack}
  - {name: Large sack}
  - {name: Rope}
  - {name: Grappling hook}
  - {name: Ten-foot pole, aliases: ["10' Pole", Pole]}
  - {name: Iron spikes}
  - {name: Crowbar}
  - {name: Waterskin}
  - {name: Iron rations, aliases: [Rations]}
  - {name: Lantern, kind: light}
  - {name: Oil flask, aliases: [Oil]}
  - {name: Torches, aliases: [Torch], kind: light}
  - {name: Tinder box}
  - {name: Small mirror}
  - {name: Spellbook, aliases: [Spell book], tags: [spellbook], price: 1000, text: "A caster needs it to memorise. A lost one costs 1,000 gp for each of their levels."}

  - {name: Short sword, kind: weapon, tags: [small, blade]}
  - {name: Hand axe, kind: weapon, tags: [small, blade, thrown]}
  - {name: Club, kind: weapon, tags: [small]}
  - {name: Dagger, kind: weapon, tags: [small, blade, thrown]}
  - {name: Sling, aliases: [Sling & Stone], kind: weapon, tags: [small, ranged, crushing]}
  - {name: Dart, kind: weapon, tags: [small, ranged]}
  - {name: Short spear, kind: weapon, tags: [small, thrown]}
  - {name: Sword, kind: weapon, tags: [medium, blade]}
  - {name: Battle axe, kind: weapon, tags: [medium, blade]}
  - {name: War hammer, kind: weapon, tags: [medium, crushing]}
  - {name: Mace, kind: weapon, tags: [medium, crushing]}
  - {name: Short bow, aliases: [Short Bow & Arrow, Bow], kind: weapon, tags: [medium, ranged, two-handed, bow]}
  - {name: Crossbow, aliases: [Crossbow & Quarrel], kind: weapon, tags: [medium, ranged, two-handed, crossbow], text: "It ignores DR, and shoots every other round."}
  - {name: Spear, kind: weapon, tags: [medium, thrown]}
  - {name: Staff, kind: weapon, tags: [medium]}
  - {name: Two-handed sword, kind: weapon, tags: [large, two-handed, blade]}
  - {name: Great axe, kind: weapon, tags: [large, two-handed, blade]}
  - {name: Great maul, kind: weapon, tags: [large, two-handed, crushing]}
  - {name: Pole arm, kind: weapon, tags: [large, two-handed, blade]}
  - {name: Long bow, aliases: [Long Bow & Arrow], kind: weapon, tags: [large, ranged, two-handed, bow]}

  - {name: Light armor, aliases: [Light armour], kind: armor, armor: 1}
  - {name: Medium armor, aliases: [Medium armour], kind: armor, armor: 2}
  - {name: Heavy armor, aliases: [Heavy armour], kind: armor, armor: 3}
  - {name: Helmet, kind: helmet}
  - {name: Shield, kind: shield}

  - {name: Shield against missiles, kind: shield, tags: [magic, deflecting], bonus: 1, text: "+1 AC, or +2 against ranged attacks."}

  - {name: Healing potion, aliases: [Potion of healing], tags: [magic, potion], heals: d6, price: 250}
  - {name: Potion of invisibility, tags: [magic, potion], effect: {condition: invisible}}
  - {name: Poison, tags: [magic, potion, poison], text: "Save against poison, or suffer what the GM says."}
  - {name: Potion of levitation, tags: [magic, potion], effect: {}}
  - {name: Potion of gaseous form, tags: [magic, potion], effect: {}, text: The body turns to mist. Gear stays behind.}
  - {name: Potion of flying, tags: [magic, potion], effect: {}}
  - {name: Potion of neutralize poison, tags: [magic, potion, cure], effect: {condition: poisoned}}
  - {name: Potion of remove disease, tags: [magic, potion, cure], effect: {condition: diseased}}
  - {name: Potion of remove paralysis, tags: [magic, potion, cure], effect: {condition: paralysed}, text: It also turns stone back to flesh.}
  - {name: Potion of growth, tags: [magic, potion], effect: {}, text: "Three times the size, with strength to match."}
  - {name: Potion of shrinking, tags: [magic, potion], effect: {}, text: "A third of the size, with strength to match."}
  - {name: Potion of giant strength, tags: [magic, potion], effect: {condition: giant}, text: "Melee damage is +6, in place of other bonuses. Boulders can be thrown."}

  - {name: Treasure map, text: "It may be whole, partial or false."}
  - {name: Protection scroll, tags: [magic, scroll], effect: {}, text: "For an hour, one kind of threat stays 10 feet from the reader. Anyone can read it."}

  - {name: Ring of protection, tags: [magic], effect: {modifier: 1, occasions: [save]}, text: +1 on all saves.}
  - {name: Ring of feather fall, tags: [magic]}
  - {name: Ring of water walking, tags: [magic]}
  - {name: Ring of fire resistance, tags: [magic, fireproof], text: "Ordinary fire does nothing, and magical fire half."}
  - {name: Ring of regeneration, tags: [magic, regenerating], text: "1 HP every 10 minutes. It even undoes death, unless by fire or acid."}
  - {name: Ring of X-ray vision, tags: [magic], text: Sees 30 feet through all but lead and gold.}
  - {name: Ring of three wishes, tags: [magic], charges: 3, text: Greedy wishes backfire.}

  - {name: Wand of detection, tags: [magic, wand], spell: Detection}
  - {name: Wand of light, tags: [magic, wand], spell: Light/Darkness}
  - {name: Wand of arcane portal, tags: [magic, wand], spell: Arcane Portal}
  - {name: Wand of charm person, tags: [magic, wand], spell: Charm Person}
  - {name: Wand of sleep, tags: [magic, wand], spell: Sleep}
  - {name: Wand of magic eyebeam, tags: [magic, wand], spell: Magic Eyebeam}
  - {name: Wand of illusion, tags: [magic, wand], spell: Illusion}
  - {name: Wand of locate object, tags: [magic, wand], text: The book has no such spell. The GM says what it does.}
  - {name: Wand of web, tags: [magic, wand], text: The book has no such spell. The GM says what it does.}
  - {name: Wand of dispel magic, tags: [magic, wand], spell: Dispel Magic}
  - {name: Wand of fireball, tags: [magic, wand], spell: Fireball}
  - {name: Wand of lightning bolt, tags: [magic, wand], spell: Lightning Bolt}
  - {name: Wand of turn-to-stone, tags: [magic, wand], text: The book has no such spell. The GM says what it does.}

  # An "uncounted" staff has its charges times a d6, rolled at its first use.
  - {name: Staff of Healing, kind: weapon, tags: [magic, medium, wizardly], heals: d6, text: Once a day for each person.}
  - {name: Staff of Striking, kind: weapon, tags: [magic, medium, wizardly], damage: d6}
  - {name: Snake Staff, kind: weapon, tags: [magic, medium, wizardly, sure], bonus: 1, text: "+1 to hit and on damage. As a snake, it binds someone man-sized for 1d6 × 10 minutes."}
  - {name: Staff of Commanding, kind: weapon, tags: [magic, medium, wizardly, uncounted], charges: 4, spell: Charm Person}
  - name: Staff of Power
    kind: weapon
    tags: [magic, medium, wizardly, uncounted]
    damage: d6
    charges: 3
    spell: Fireball, Lightning Bolt, Cold, Light/Darkness, Telekinesis
    text: Broken, it deals 6 for each charge left to all within 30 feet.
  - name: Staff of Wizardry
    kind: weapon
    tags: [magic, medium, wizardly, uncounted, sure]
    damage: d6
    charges: 3
    spell: Fireball, Lightning Bolt, Cold, Light/Darkness, Telekinesis, Freeze, Invisibility, Wall of Fire
    text: +1 to hit. Broken, it deals 6 for each charge left to all within 30 feet.

  - {name: Bracers of AC +1, tags: [magic, wizardly], effect: {armor: 1}, text: "+1 AC, for a wizard only."}
  - {name: Boots of elven kind, tags: [magic], text: They make no sound.}
  - {name: Cloak of elven kind, tags: [magic], text: "Hooded, the wearer is seen 1 time in 6, until they attack."}
  - {name: Handy haversack, tags: [magic], text: "It always weighs 5 pounds, and what you want is on top."}
  - {name: Rope of climbing, tags: [magic], text: "60 feet that hold 3,000 pounds, and move and tie themselves at 10 feet a round."}
  - {name: Cloak of resistance, tags: [magic], effect: {modifier: 1, occasions: [save]}, text: +1 on all saves.}
  - {name: Helm of comprehend languages, kind: helmet, tags: [magic], text: Any speech or writing makes sense.}
  - {name: Helm of read magic, kind: helmet, tags: [magic, literate], text: Anyone who wears it can read scrolls.}
  - {name: Boots of striding and leaping, tags: [magic], text: Runs and jumps are doubled.}
  - {name: Folding boat, tags: [magic], text: A foot-long box that becomes a boat for four or a ship for fifteen.}
  - {name: Boots of levitation, tags: [magic], spell: Levitate}
  - {name: Boots of speed, tags: [magic, quickening], daily: 10, text: "Haste for up to 10 rounds a day, one at each use."}
  - {name: Broom of flying, tags: [magic], text: "It flies 9 hours a day, runs errands, and comes when called from 300 yards."}
  - {name: Horn of blasting, tags: [magic, blasting], text: "1d6 × 2 damage in a 40-foot cone, and deafness for 1d6 × 2 rounds. Each further blast in a day adds 1 in 6 that it bursts, for 1d6 × 3."}
  - {name: Carpet of flying, tags: [magic], text: It goes where it is told.}
  - {name: Cloak of displacement, tags: [magic, displacing], effect: {armor: 1}, text: "+1 AC, and +1 on DEX saves."}
  - {name: Cloak of the bat, tags: [magic], text: "It helps to hide and to hang from ceilings. In the dark it gives 7 minutes of flight, or a bat's shape, and then needs as long to rest."}
  - {name: Gauntlets of ogre power, tags: [magic], effect: {weapon_bonus: 2}, text: +2 on melee damage.}
  - {name: Belt of giant strength, tags: [magic], effect: {condition: giant}, text: "Melee damage is +6, in place of other bonuses. Boulders can be thrown."}
  - {name: Scarab of protection, tags: [magic, scarab], charges: 12, text: "+1 on saves against magic. It absorbs twelve drains or death effects, and then crumbles."}
  - {name: Crystal ball, tags: [magic], text: "It shows far places, and other planes."}
  - {name: Helm of teleportation, kind: helmet, tags: [magic], spell: Teleport, daily: 3}
  - {name: Efreeti bottle, tags: [magic, bottled], daily: 1, text: "On a 1 the efreeti attacks, and on a 6 it grants three wishes; either way it is then gone. Otherwise it serves for 10 minutes, with ill will."}
  - {name: Medallion of thoughts, tags: [magic], text: The wearer hears what others think.}
