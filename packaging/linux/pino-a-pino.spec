# The program comes built and stripped.
%global debug_package %{nil}
%global __os_install_post %{nil}
%global _build_id_links none
%global _buildhost localhost
%global _binary_payload w9.xzdio
%global _binary_filedigest_algorithm 8

Name: pino-a-pino
Version: @VERSION@
Release: 1
Summary: Tower of Hanoi and peg solitaire, with exact hints
Summary(pt_BR): Torre de Hanói e Resta 1, com dicas exatas
License: MIT AND Apache-2.0 AND BSD-3-Clause AND CDLA-Permissive-2.0 AND ISC AND MPL-2.0 AND OFL-1.1 AND Unicode-3.0
URL: @HOMEPAGE@
Packager: @MAINTAINER@
Group: Amusements/Games
Requires: hicolor-icon-theme
Recommends: (gstreamer1-plugins-good or gstreamer-plugins-good)

%description
Two classic puzzles for children, families and teachers, in Brazilian
Portuguese and English. It needs no network.

%description -l pt_BR
Dois quebra-cabeças clássicos para crianças, famílias e professores, em
português e em inglês. Não precisa de internet.

%install
cp -R "@TREE@/usr" "%{buildroot}/"

%files
/usr/bin/pino-a-pino
/usr/share/applications/pino-a-pino.desktop
/usr/share/icons/hicolor/*/apps/pino-a-pino.*
/usr/share/man/man6/pino-a-pino.6.gz
/usr/share/metainfo/com.pinoapino.jogos.metainfo.xml
%dir /usr/share/doc/pino-a-pino
%doc /usr/share/doc/pino-a-pino/changelog.gz
%license /usr/share/doc/pino-a-pino/copyright
%license /usr/share/doc/pino-a-pino/LICENCES.txt.gz
