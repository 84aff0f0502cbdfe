gauntlet-clock = Boss { $round }/{ $rounds }   { $time }
