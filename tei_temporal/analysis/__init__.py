"""The mathematics: arrays in, arrays out. Nothing here touches a file or prints."""
