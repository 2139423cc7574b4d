<?xml version="1.0" encoding="UTF-8"?>
<!-- Shows the annotation in a published edition. Run it alone, or import it and apply templates to tt:analysis. The prefix t1 is for format 1. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform"
                xmlns:tt="urn:x-tei-temporal:2" xmlns:t1="urn:x-tei-temporal:1" exclude-result-prefixes="tt t1">
  <xsl:output method="html" encoding="UTF-8"/>

  <xsl:template match="/">
    <xsl:apply-templates select="//tt:analysis | //t1:analysis"/>
  </xsl:template>

  <xsl:template match="tt:analysis | t1:analysis">
    <xsl:for-each select="(. | tt:document | t1:document)[tt:estimate | tt:bounded | t1:estimate]">
      <aside class="tei-temporal" data-text="{@text}">
        <xsl:for-each select="tt:bounded | t1:bounded">
          <p>Machine estimate with all that is known: <xsl:apply-templates select="."/>.</p>
        </xsl:for-each>
        <xsl:for-each select="tt:estimate | t1:estimate">
          <p>Machine estimate, not an editorial date: <xsl:apply-templates select="."/>.</p>
        </xsl:for-each>
        <xsl:for-each select="tt:estimate[*/@openLower]/@chanceEarlier | tt:estimate[*/@openUpper]/@chanceLater">
          <p>The chance that it is <xsl:value-of select="translate(substring-after(name(), 'chance'), 'EL', 'el')"/> than all dated texts is <xsl:choose>
            <xsl:when test=". &gt;= 0.995">over 99 %</xsl:when>
            <xsl:otherwise><xsl:value-of select="format-number(., '0 %')"/></xsl:otherwise>
          </xsl:choose>.</p>
        </xsl:for-each>
        <xsl:for-each select="tt:twin | t1:twin">
          <p>Nearly the same text, not used for the estimate: <xsl:value-of select="@doc"/>.</p>
        </xsl:for-each>
        <xsl:for-each select="(tt:suggestion | t1:suggestion)/*[1]">
          <p>Machine guess at the <xsl:value-of select="../@field"/>, not the editor's: <xsl:value-of select="@value"/>
            <xsl:if test="not(@value)">none of those known</xsl:if> (<xsl:value-of select="format-number(@probability, '0 %')"/>).</p>
        </xsl:for-each>
        <xsl:for-each select="tt:flag | t1:flag">
          <p>Take care: <xsl:value-of select="translate(@key, '-', ' ')"/><xsl:apply-templates select="@slipOdds"/>.</p>
        </xsl:for-each>
        <ul>
          <xsl:for-each select="tt:neighbour | t1:neighbour">
            <li>Parallel: <xsl:value-of select="@doc"/> (<xsl:apply-templates select="@year"/>)</li>
          </xsl:for-each>
        </ul>
      </aside>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="tt:estimate[@openEnd] | t1:estimate[@openEnd]">
    <xsl:value-of select="@openEnd"/>
  </xsl:template>

  <xsl:template match="tt:estimate | tt:bounded | t1:estimate | t1:bounded">
    <xsl:variable name="interval" select="*[@level = '0.80']"/>
    <xsl:apply-templates select="@year"/>
    <xsl:text> (80 % probable: </xsl:text>
    <xsl:apply-templates select="$interval/@lower | $interval/@openLower"/>
    <xsl:text> to </xsl:text>
    <xsl:apply-templates select="$interval/@upper | $interval/@openUpper"/>
    <xsl:if test="$interval[@openLower and @openUpper]">,</xsl:if>
    <xsl:if test="$interval/@openLower"> or earlier</xsl:if>
    <xsl:if test="$interval/@openUpper"> or later</xsl:if>
    <xsl:text>)</xsl:text>
  </xsl:template>

  <xsl:template match="tt:flag/@slipOdds">
    <xsl:text> (odds of </xsl:text>
    <xsl:choose>
      <xsl:when test=". &gt; 1000">over 1,000</xsl:when>
      <xsl:when test=". &lt; 10"><xsl:value-of select="."/></xsl:when>
      <xsl:otherwise><xsl:value-of select="round(.)"/></xsl:otherwise>
    </xsl:choose>
    <xsl:text> to 1 that it is a slip)</xsl:text>
  </xsl:template>

  <!-- The year -1 is 1 BCE, and the calendar has no year 0. -->
  <xsl:template match="tt:*/@year | tt:interval/@* | t1:*/@year | t1:interval/@*">
    <xsl:choose>
      <xsl:when test=". &lt; 0"><xsl:value-of select="concat(0 - ., ' BCE')"/></xsl:when>
      <xsl:when test=". = 0">1 CE</xsl:when>
      <xsl:otherwise><xsl:value-of select="."/></xsl:otherwise>
    </xsl:choose>
  </xsl:template>
</xsl:stylesheet>
