<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>com.pinoapino.jogos</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Pino a Pino</name>
  <summary>Tower of Hanoi and peg solitaire</summary>
  <summary xml:lang="pt-BR">Torre de Hanói e Resta 1</summary>
  <developer_name>The Pino a Pino authors</developer_name>
  <description>
    <p>
      Two classic puzzles for children, families and teachers. Move the tower disc by disc, or jump
      marbles until one is left, phase after phase, for stars and points.
    </p>
    <p xml:lang="pt-BR">
      Dois quebra-cabeças clássicos para crianças, famílias e professores. Leve a torre disco por
      disco, ou pule bolinhas até restar uma, fase após fase, valendo estrelas e pontos.
    </p>
    <p>The hints are exact, the game saves itself, and it needs no network. A school can add its own ranking server.</p>
    <p xml:lang="pt-BR">As dicas são exatas, o jogo se salva sozinho e não precisa de internet. A escola pode ter o seu próprio servidor de ranking.</p>
  </description>
  <launchable type="desktop-id">pino-a-pino.desktop</launchable>
  <url type="homepage">@HOMEPAGE@</url>
  <provides>
    <binary>pino-a-pino</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DAY@"/>
  </releases>
</component>
