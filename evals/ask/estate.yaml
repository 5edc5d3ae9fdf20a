# The inventory that the complaints in this folder are put to.
web1:
  - { domain: shop.example.com, path: /srv/shop/public, aliases: [www.shop.example.com], plugins: [woocommerce, akismet] }
  - { domain: blog.example.com, path: /srv/blog/public, plugins: [akismet, wordpress-seo] }
  - { domain: harbor-bakery.example, path: /home/harbor/public_html, aliases: [www.harbor-bakery.example] }
web2:
  - { domain: news.example.org, path: /var/www/news, plugins: [jetpack] }
  - { domain: academy.example.net, path: /var/www/academy, aliases: [courses.example.net], plugins: [elementor] }
atlas:
  - { domain: northwind.example, path: /var/www/vhosts/northwind.example/httpdocs, plugins: [contact-form-7] }
  - { domain: intranet.example.org, path: /var/www/intranet }
