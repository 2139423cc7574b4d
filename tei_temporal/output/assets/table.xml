<?xml version="1.0" encoding="UTF-8"?>
{# The root's @n keeps the table from being read as a document, should it lie in the edition. #}
<TEI xmlns="http://www.tei-c.org/ns/1.0" n="tei-temporal" xml:lang="en">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Estimated dates</title></titleStmt>
      <publicationStmt><p>Unpublished.</p></publicationStmt>
      <sourceDesc><p>{{ methods | xml_text | safe }}</p></sourceDesc>
    </fileDesc>
  </teiHeader>
  <text>
    <body>
      <div type="commentary">
        <table rows="{{ rows | length }}" cols="{{ rows[0] | length }}">
          <head>Estimated dates</head>
{% for row in rows %}
          <row{% if loop.first %} role="label"{% endif %}>{% for cell in row %}<cell>{{ cell | xml_text | safe }}</cell>{% endfor %}</row>
{% endfor %}
        </table>
      </div>
    </body>
  </text>
</TEI>
