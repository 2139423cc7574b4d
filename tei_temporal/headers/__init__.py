"""Writing into TEI headers, byte for byte."""
