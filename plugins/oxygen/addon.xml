<?xml version="1.0" encoding="UTF-8"?>
<xt:extensions xmlns:xt="http://www.oxygenxml.com/ns/extension">
  <xt:extension id="tei-temporal">
    <xt:location href="tei-temporal-oxygen.zip"/>
    <xt:version>0.1.0</xt:version>
    <xt:oxy_version>23.0+</xt:oxy_version>
    <xt:type>framework</xt:type>
    <xt:author>The tei-temporal contributors</xt:author>
    <xt:name>tei-temporal</xt:name>
    <xt:description>Clusters and dates the documents of a TEI edition.</xt:description>
    <xt:license>MIT</xt:license>
  </xt:extension>
</xt:extensions>
