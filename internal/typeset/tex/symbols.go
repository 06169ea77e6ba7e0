package tex

// symbolNames lists, for each class, pairs of a command and its character.
// A character that is typed directly gets the first class that lists it.
var symbolNames = [...]string{
	ordinary: `alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι kappa κ
		varkappa ϰ lambda λ mu μ nu ν xi ξ omicron ο pi π varpi ϖ rho ρ varrho ϱ sigma σ varsigma ς tau τ upsilon υ
		phi ϕ varphi φ chi χ psi ψ omega ω
		Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω
		Alpha Α Beta Β Epsilon Ε Zeta Ζ Eta Η Iota Ι Kappa Κ Mu Μ Nu Ν Omicron Ο Rho Ρ Tau Τ Chi Χ
		varGamma 𝛤 varDelta 𝛥 varTheta 𝛩 varLambda 𝛬 varXi 𝛯 varPi 𝛱 varSigma 𝛴 varUpsilon 𝛶 varPhi 𝛷 varPsi 𝛹 varOmega 𝛺
		aleph ℵ beth ℶ gimel ℷ daleth ℸ ell ℓ hbar ℏ hslash ℏ imath 𝚤 jmath 𝚥 wp ℘ Re ℜ Im ℑ mho ℧ eth ð Bbbk 𝕜
		partial ∂ nabla ∇ infty ∞ forall ∀ exists ∃ nexists ∄ neg ¬ lnot ¬ emptyset ∅ varnothing ∅ complement ∁
		top ⊤ bot ⊥ angle ∠ measuredangle ∡ sphericalangle ∢ prime ′ backprime ‵ degree ° surd √ checkmark ✓ maltese ✠
		triangle △ triangledown ▽ blacktriangle ▲ blacktriangledown ▼ square □ Box □ blacksquare ■ lozenge ◊ Diamond ◊
		clubsuit ♣ diamondsuit ♢ heartsuit ♡ spadesuit ♠ flat ♭ natural ♮ sharp ♯ vdots ⋮
		digamma ϝ Finv Ⅎ Game ⅁ bigstar ★ blacklozenge ⧫ diagup ╱ diagdown ╲
		infin ∞ empty ∅ exist ∃ R ℝ N ℕ Z ℤ circledS Ⓢ permil ‰ ss ß ae æ o ø AA Å
		AE Æ oe œ OE Œ O Ø aa å i ı j ȷ alef ℵ alefsym ℵ Complex ℂ cnums ℂ Reals ℝ reals ℝ natnums ℕ image ℑ real ℜ weierp ℘ thetasym ϑ
		clubs ♣ diamonds ♢ hearts ♡ spades ♠ sect § mathsterling £ varvdots ⋮ lq ‘ rq ’
		textbardbl ‖ textbraceleft { textbraceright } textcopyright © textdagger † textdaggerdbl ‡ textsterling £
		textquotedblleft “ textquotedblright ” textquoteleft ‘ textquoteright ’
		textdollar $ textbackslash \ textasciitilde ~ textasciicircum ^ textunderscore _ textless < textgreater > textbar |
		textdegree ° textendash – textemdash — textellipsis … textquotesingle ' texttrademark ™ textregistered ®
		vert | Vert ‖ | ‖ backslash \ S § P ¶ pounds £ yen ¥ euro € copyright © circledR ® # # $ $ % % & & _ _`,
	operator: `sum ∑ prod ∏ coprod ∐ bigcup ⋃ bigcap ⋂ bigvee ⋁ bigwedge ⋀ bigodot ⨀ bigoplus ⨁ bigotimes ⨂ biguplus ⨄
		bigsqcup ⨆ bigsqcap ⨅ bigtimes ⨉ int ∫ iint ∬ iiint ∭ iiiint ⨌ oint ∮ oiint ∯ oiiint ∰ intop ∫`,
	binary: `pm ± mp ∓ times × div ÷ cdot ⋅ centerdot · ast ∗ star ⋆ circ ∘ bullet ∙ cap ∩ cup ∪ uplus ⊎ sqcap ⊓ sqcup ⊔
		vee ∨ lor ∨ wedge ∧ land ∧ setminus ∖ smallsetminus ∖ wr ≀ diamond ⋄ bigtriangleup △ bigtriangledown ▽
		triangleleft ◁ triangleright ▷ oplus ⊕ ominus ⊖ otimes ⊗ oslash ⊘ odot ⊙ bigcirc ◯ dagger † dag † ddagger ‡ ddag ‡
		amalg ⨿ dotplus ∔ Cap ⋒ Cup ⋓ barwedge ⊼ veebar ⊻ doublebarwedge ⌆ boxplus ⊞ boxminus ⊟ boxtimes ⊠ boxdot ⊡
		divideontimes ⋇ ltimes ⋉ rtimes ⋊ leftthreetimes ⋋ rightthreetimes ⋌ curlywedge ⋏ curlyvee ⋎
		circleddash ⊝ circledast ⊛ circledcirc ⊚ intercal ⊺ Dagger ‡ bull ∙ plusmn ± sdot ⋅ doublecap ⋒ doublecup ⋓`,
	relation: `lt < gt > le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ equiv ≡ sim ∼ simeq ≃ approx ≈ cong ≅ asymp ≍ doteq ≐ propto ∝
		ll ≪ gg ≫ lll ⋘ ggg ⋙ prec ≺ succ ≻ preceq ⪯ succeq ⪰ subset ⊂ supset ⊃ subseteq ⊆ supseteq ⊇ subsetneq ⊊ supsetneq ⊋
		sqsubset ⊏ sqsupset ⊐ sqsubseteq ⊑ sqsupseteq ⊒ Subset ⋐ Supset ⋑ in ∈ ni ∋ owns ∋ notin ∉
		vdash ⊢ dashv ⊣ models ⊨ vDash ⊨ Vdash ⊩ Vvdash ⊪ perp ⟂ mid ∣ parallel ∥ smile ⌣ frown ⌢ bowtie ⋈ Join ⋈
		leqq ≦ geqq ≧ leqslant ⩽ geqslant ⩾ eqslantless ⪕ eqslantgtr ⪖ lesssim ≲ gtrsim ≳ lessapprox ⪅ gtrapprox ⪆
		approxeq ≊ lessdot ⋖ gtrdot ⋗ lessgtr ≶ gtrless ≷ lesseqgtr ⋚ gtreqless ⋛ lesseqqgtr ⪋ gtreqqless ⪌
		doteqdot ≑ risingdotseq ≓ fallingdotseq ≒ backsim ∽ backsimeq ⋍ eqsim ≂ thicksim ∼ thickapprox ≈ varpropto ∝
		preccurlyeq ≼ succcurlyeq ≽ curlyeqprec ⋞ curlyeqsucc ⋟ precsim ≾ succsim ≿ bumpeq ≏ Bumpeq ≎ between ≬
		vartriangleleft ⊲ vartriangleright ⊳ lhd ⊲ rhd ⊳ trianglelefteq ⊴ trianglerighteq ⊵ unlhd ⊴ unrhd ⊵
		blacktriangleleft ◀ blacktriangleright ▶ eqcirc ≖ circeq ≗ triangleq ≜ coloneqq ≔ coloneq ≔ eqqcolon ≕
		therefore ∴ because ∵ multimap ⊸ nless ≮ ngtr ≯ nleq ≰ ngeq ≱ lneq ⪇ gneq ⪈ lneqq ≨ gneqq ≩ lnsim ⋦ gnsim ⋧
		lnapprox ⪉ gnapprox ⪊ nprec ⊀ nsucc ⊁ npreceq ⋠ nsucceq ⋡ precnsim ⋨ succnsim ⋩ nsim ≁ ncong ≇ nmid ∤ nparallel ∦
		nvdash ⊬ nvDash ⊭ nVdash ⊮ nVDash ⊯ ntriangleleft ⋪ ntriangleright ⋫ ntrianglelefteq ⋬ ntrianglerighteq ⋭
		nsubseteq ⊈ nsupseteq ⊉ pitchfork ⋔ precapprox ⪷ succapprox ⪸ dashrightarrow ⇢ dashleftarrow ⇠
		subseteqq ⫅ supseteqq ⫆ subsetneqq ⫋ supsetneqq ⫌ varsubsetneq ⊊ nleqslant ≰ ngeqslant ≱ shortmid ∣ shortparallel ∥
		vartriangle △ backepsilon ϶ colonequals ≔ equalscolon ≕ vcentcolon ∶ dblcolon ∷ napprox ≉ nequiv ≢ notni ∌ isin ∈
		rarr → larr ← harr ↔ rArr ⇒ lArr ⇐ hArr ⇔ mapsfrom ↤
		Rarr ⇒ Larr ⇐ Harr ⇔ Lrarr ⇔ lrArr ⇔ lrarr ↔ uarr ↑ darr ↓ Uarr ⇑ uArr ⇑ Darr ⇓ dArr ⇓ sub ⊂ sube ⊆ supe ⊇
		Doteq ≑ gggtr ⋙ llless ⋘ gvertneqq ≩ lvertneqq ≨ ngeqq ≱ nleqq ≰ nshortmid ∤ nshortparallel ∦ nsubseteqq ⊈ nsupseteqq ⊉
		varsubsetneqq ⫋ varsupsetneq ⊋ varsupsetneqq ⫌ smallfrown ⌢ smallsmile ⌣ imageof ⊷ origof ⊶
		precneqq ⪵ succneqq ⪶ precnapprox ⪹ succnapprox ⪺ coloncolon ∷ ratio ∶ ordinarycolon : eqcolon ∹ minuscolon ∹
		to → rightarrow → gets ← leftarrow ← leftrightarrow ↔ Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔
		longrightarrow ⟶ longleftarrow ⟵ longleftrightarrow ⟷ Longrightarrow ⟹ Longleftarrow ⟸ Longleftrightarrow ⟺
		mapsto ↦ longmapsto ⟼ hookleftarrow ↩ hookrightarrow ↪ uparrow ↑ downarrow ↓ updownarrow ↕
		Uparrow ⇑ Downarrow ⇓ Updownarrow ⇕ nearrow ↗ searrow ↘ swarrow ↙ nwarrow ↖
		leftharpoonup ↼ leftharpoondown ↽ rightharpoonup ⇀ rightharpoondown ⇁ rightleftharpoons ⇌ leftrightharpoons ⇋
		upharpoonleft ↿ upharpoonright ↾ restriction ↾ downharpoonleft ⇃ downharpoonright ⇂
		leftleftarrows ⇇ rightrightarrows ⇉ leftrightarrows ⇆ rightleftarrows ⇄ upuparrows ⇈ downdownarrows ⇊
		Lleftarrow ⇚ Rrightarrow ⇛ twoheadleftarrow ↞ twoheadrightarrow ↠ leftarrowtail ↢ rightarrowtail ↣
		looparrowleft ↫ looparrowright ↬ curvearrowleft ↶ curvearrowright ↷ circlearrowleft ↺ circlearrowright ↻
		Lsh ↰ Rsh ↱ rightsquigarrow ⇝ leadsto ⇝ leftrightsquigarrow ↭
		nleftarrow ↚ nrightarrow ↛ nleftrightarrow ↮ nLeftarrow ⇍ nRightarrow ⇏ nLeftrightarrow ⇎`,
	opening:     `{ { lbrace { lbrack [ lparen ( langle ⟨ lang ⟨ lfloor ⌊ lceil ⌈ lvert | lVert ‖ llbracket ⟦ lgroup ⟮ ulcorner ⌜ llcorner ⌞`,
	closing:     `} } rbrace } rbrack ] rparen ) rangle ⟩ rang ⟩ rfloor ⌋ rceil ⌉ rvert | rVert ‖ rrbracket ⟧ rgroup ⟯ urcorner ⌝ lrcorner ⌟`,
	punctuation: `ldotp . cdotp ·`,
	inner:       `ldots … hdots … mathellipsis … dotsc … dotsx … dotso … cdots ⋯ dotsb ⋯ dotsm ⋯ dotsi ⋯ ddots ⋱ iddots ⋰`,
}

// keyboard has the typed characters that no command names, or that show as another.
var keyboard = map[token]character{
	"+": {binary, "+"}, "-": {binary, "−"}, "−": {binary, "−"}, "*": {binary, "∗"},
	"=": {relation, "="}, ":": {relation, ":"}, ",": {punctuation, ","}, ";": {punctuation, ";"},
	"!": {closing, "!"}, "?": {closing, "?"}, "µ": {ordinary, "μ"}, "'": {ordinary, "′"},
}

const (
	integrals  = "∫∬∭⨌∮∯∰"
	delimiters = `()[]{}⟨⟩⌊⌋⌈⌉⟦⟧⟮⟯|‖∣∥/\↑↓↕⇑⇓⇕`

	functionNames = `arccos arcsin arctan arg cos cosh cot coth csc deg dim exp hom ker lg ln log sec sin sinh tan tanh
		arccot arcsec arccsc cosec csch sech arcctg arctg ch cotg ctg cth sh tg th`
	limitNames = `det gcd inf lim max min Pr sup plim`

	// layoutHints change only the size, the breaks or the place of a formula on TeX's own page.
	layoutHints = `nonumber notag allowbreak nobreak displaybreak allowdisplaybreaks displaylimits relax protect centering noindent
		hfill hfil qedhere xspace global long DOTSB DOTSI DOTSX / - sixptsize tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge`
)

// macroBodies defines the commands that others can spell.
var macroBodies = map[token]string{
	`\liminf`: `\operatorname*{lim\,inf}`, `\limsup`: `\operatorname*{lim\,sup}`,
	`\argmin`: `\operatorname*{arg\,min}`, `\argmax`: `\operatorname*{arg\,max}`,
	`\iff`: `\;\Longleftrightarrow\;`, `\implies`: `\;\Longrightarrow\;`, `\impliedby`: `\;\Longleftarrow\;`,
	`\bmod`: `\mathbin{\mathrm{mod}}`, `\mod`: `\mkern12mu\mathrm{mod}\,\,#1`,
	`\pod`: `\mkern8mu(#1)`, `\pmod`: `\pod{\mathrm{mod}\mkern6mu#1}`,
	`\colon`:     `\mkern2mu{:}\mkern6mu`,
	`\dfrac`:     `{\displaystyle\frac{#1}{#2}}`,
	`\tfrac`:     `{\textstyle\frac{#1}{#2}}`,
	`\cfrac`:     `\dfrac{\mathstrut#1}{#2}`,
	`\binom`:     `{{#1}\choose{#2}}`,
	`\dbinom`:    `{\displaystyle\binom{#1}{#2}}`,
	`\tbinom`:    `{\textstyle\binom{#1}{#2}}`,
	`\stackrel`:  `\mathrel{\overset{#1}{#2}}`,
	`\substack`:  `\begin{subarray}{c}#1\end{subarray}`,
	`\mathstrut`: `\vphantom{(}`,
	`\bra`:       `\mathinner{\langle#1|}`, `\ket`: `\mathinner{|#1\rangle}`,
	`\cr`: `\\`, `\newline`: `\\`,
	`\hdashline`: `\hline`, `\toprule`: `\hline`, `\midrule`: `\hline`, `\bottomrule`: `\hline`,
	`\matrix`: `\begin{matrix}#1\end{matrix}`, `\pmatrix`: `\begin{pmatrix}#1\end{pmatrix}`,
	`\cases`: `\begin{cases}#1\end{cases}`, `\eqalign`: `\begin{aligned}#1\end{aligned}`,
	`\displaylines`: `\begin{gathered}#1\end{gathered}`,
	`\intertext`:    `\text{#1}\\`, `\shortintertext`: `\intertext{#1}`,
	`\shoveleft`: `#1`, `\shoveright`: `#1`, `\vcenter`: `{#1}`, `\ensuremath`: `#1`,
	`\href`: `{#2}`, `\class`: `{#2}`, `\cssId`: `{#2}`, `\style`: `{#2}`,
	`\fbox`: `\boxed{\text{#1}}`, `\framebox`: `\fbox{#1}`, `\xcancel`: `\cancel{\bcancel{#1}}`, `\cancelto`: `\cancel{#2}^{\nearrow#1}`,
	`\nicefrac`: `{{}^{#1}\!/_{#2}}`, `\sfrac`: `\nicefrac{#1}{#2}`, `\prescript`: `{}^{#1}_{#2}{#3}`,
	`\sideset`:         `\mathop{{\vphantom{#3}}#1\!#3\nolimits#2}`,
	`\textsuperscript`: `\mathord{{}^{\text{#1}}}`, `\textsubscript`: `\mathord{{}_{\text{#1}}}`,
	`\llap`: `\mathllap{\text{#1}}`, `\rlap`: `\mathrlap{\text{#1}}`, `\clap`: `\mathclap{\text{#1}}`,
	`\operatornamewithlimits`: `\operatorname*{#1}`, `\injlim`: `\operatorname*{inj\,lim}`, `\projlim`: `\operatorname*{proj\,lim}`,
	`\varliminf`: `\mathop{\underline{\mathrm{lim}}}`, `\varlimsup`: `\mathop{\overline{\mathrm{lim}}}`,
	`\idotsint`: `\int\cdots\int`, `\smallint`: `{\textstyle\int}`, `\underbar`: `\underline{#1}`,
	`\Perp`: `\mathrel{\perp\mkern-10mu\perp}`, `\And`: `\;\&\;`, `\strut`: `\mathstrut`,
	`\braket`: `\mathinner{\langle#1\rangle}`, `\abs`: `\left|#1\right|`, `\norm`: `\left\|#1\right\|`,
	`\TeX`: `\text{TeX}`, `\LaTeX`: `\text{LaTeX}`, `\space`: `\ `, `\nobreakspace`: `\ `, `\enskip`: `\enspace`,
	`\KaTeX`: `\text{KaTeX}`, `\htmlClass`: `{#2}`, `\htmlId`: `{#2}`, `\htmlStyle`: `{#2}`, `\htmlData`: `{#2}`, `\url`: `\texttt{#1}`,
	`\Bra`: `\left\langle#1\right|`, `\Ket`: `\left|#1\right\rangle`,
	`\varinjlim`: `\mathop{\underrightarrow{\mathrm{lim}}}`, `\varprojlim`: `\mathop{\underleftarrow{\mathrm{lim}}}`,
	`\Coloneqq`: `\mathrel{\dblcolon=}`, `\coloncolonequals`: `\Coloneqq`, `\Eqqcolon`: `\mathrel{=\dblcolon}`, `\equalscoloncolon`: `\Eqqcolon`,
	`\Coloneq`: `\mathrel{\dblcolon{-}}`, `\coloncolonminus`: `\Coloneq`, `\Eqcolon`: `\mathrel{{-}\dblcolon}`, `\minuscoloncolon`: `\Eqcolon`,
	`\colonapprox`: `\mathrel{\ratio\approx}`, `\Colonapprox`: `\mathrel{\dblcolon\approx}`, `\coloncolonapprox`: `\Colonapprox`,
	`\colonsim`: `\mathrel{\ratio\sim}`, `\Colonsim`: `\mathrel{\dblcolon\sim}`, `\coloncolonsim`: `\Colonsim`,
	`\approxcolon`: `\mathrel{\approx\ratio}`, `\approxcoloncolon`: `\mathrel{\approx\dblcolon}`, `\colonminus`: `\mathrel{\ratio{-}}`,
	`\simcolon`: `\mathrel{\sim\ratio}`, `\simcoloncolon`: `\mathrel{\sim\dblcolon}`,
	`\red`: `\textcolor{red}{#1}`, `\green`: `\textcolor{green}{#1}`, `\blue`: `\textcolor{blue}{#1}`, `\gray`: `\textcolor{gray}{#1}`,
	`\orange`: `\textcolor{orange}{#1}`, `\pink`: `\textcolor{deeppink}{#1}`, `\purple`: `\textcolor{purple}{#1}`,
	`\mathpalette`: `#1\relax{#2}`,
	`\angl`:        `\overline{#1\,}\mkern-3mu\vert`, `\angln`: `\angl{n}`, `\phase`: `\angle\underline{#1}`,
}

var spaces = map[token]length{
	`\,`: thinSpace, `\thinspace`: thinSpace, `\:`: mediumSpace, `\>`: mediumSpace, `\medspace`: mediumSpace,
	`\;`: thickSpace, `\thickspace`: thickSpace, `\!`: -thinSpace, `\negthinspace`: -thinSpace,
	`\negmedspace`: -mediumSpace, `\negthickspace`: -thickSpace,
	`\ `: quad / 3, `~`: quad / 3, `\enspace`: quad / 2, `\quad`: quad, `\qquad`: 2 * quad,
}

var marks = map[token]mark{
	`\hat`: {combining: 0x302, spacing: 'ˆ'}, `\check`: {combining: 0x30C, spacing: 'ˇ'},
	`\tilde`: {combining: 0x303, spacing: '˜'}, `\bar`: {combining: 0x304, spacing: '¯'},
	`\acute`: {combining: 0x301, spacing: '´'}, `\grave`: {combining: 0x300, spacing: '`'},
	`\dot`: {combining: 0x307, spacing: '˙'}, `\ddot`: {combining: 0x308, spacing: '¨'},
	`\breve`: {combining: 0x306, spacing: '˘'}, `\mathring`: {combining: 0x30A, spacing: '˚'},
	`\dddot`: {combining: 0x20DB, spacing: '…'}, `\vec`: {combining: 0x20D7, spacing: '→'},

	`\ddddot`:              {0x20DC, 0x20DC, false, false},
	`\overparen`:           {'⏜', '⏜', true, false},
	`\wideparen`:           {'⏜', '⏜', true, false},
	`\utilde`:              {0x330, '˜', true, true},
	`\widehat`:             {0x302, 0x302, true, false},
	`\widecheck`:           {0x30C, 'ˇ', true, false},
	`\widetilde`:           {0x303, '˜', true, false},
	`\overrightarrow`:      {0x20D7, 0x20D7, true, false},
	`\overleftarrow`:       {0x20D6, 0x20D6, true, false},
	`\overleftrightarrow`:  {0x20E1, 0x20E1, true, false},
	`\underrightarrow`:     {0x20EF, 0x20EF, true, true},
	`\overgroup`:           {'⏠', '⏠', true, false},
	`\undergroup`:          {'⏡', '⏡', true, true},
	`\underparen`:          {'⏝', '⏝', true, true},
	`\overleftharpoon`:     {0x20D0, 0x20D0, true, false},
	`\overrightharpoon`:    {0x20D1, 0x20D1, true, false},
	`\underleftrightarrow`: {0x34D, 0x34D, true, true},
	`\underleftarrow`:      {0x20EE, 0x20EE, true, true},
}

// braces are marks that take a label as their script.
var braces = map[token]mark{
	`\overbrace`: {'⏞', '⏞', true, false}, `\underbrace`: {'⏟', '⏟', true, true},
	`\overbracket`: {'⎴', '⎴', true, false}, `\underbracket`: {'⎵', '⎵', true, true},
}

var arrows = map[token]rune{
	`\xrightarrow`: '→', `\xleftarrow`: '←', `\xleftrightarrow`: '↔', `\xmapsto`: '↦', `\xhookrightarrow`: '↪',
	`\xRightarrow`: '⇒', `\xLeftarrow`: '⇐', `\xLeftrightarrow`: '⇔', `\xrightleftharpoons`: '⇌',
	`\xlongrightarrow`: '→', `\xlongleftarrow`: '←', `\xhookleftarrow`: '↩', `\xtwoheadrightarrow`: '↠', `\xlongequal`: '=',
	`\xtwoheadleftarrow`: '↞', `\xleftharpoonup`: '↼', `\xleftharpoondown`: '↽', `\xrightharpoonup`: '⇀', `\xrightharpoondown`: '⇁',
	`\xleftrightharpoons`: '⇋', `\xtofrom`: '⇄', `\xrightleftarrows`: '⇄',
}

var mathAlphabets = map[token]alphabet{
	`\mathnormal`: usual, `\mathrm`: upright, `\mathit`: italic, `\mathbf`: bold, `\mathsf`: sansSerif,
	`\mathtt`: typewriter, `\mathcal`: calligraphic, `\mathscr`: calligraphic, `\mathfrak`: fraktur,
	`\mathbb`: blackboard, `\mathbbm`: blackboard, `\mathds`: blackboard,
	`\boldsymbol`: boldUsual, `\bm`: boldUsual, `\pmb`: boldUsual, `\mathbfit`: boldUsual, `\symbfit`: boldUsual,
	`\bold`: bold, `\symbf`: bold, `\mathup`: upright, `\Bbb`: blackboard, `\frak`: fraktur, `\mathsfit`: sansItalic,
}

var alphabetSwitches = map[token]alphabet{
	`\rm`: upright, `\it`: italic, `\bf`: bold, `\sf`: sansSerif, `\tt`: typewriter, `\cal`: calligraphic,
	`\scr`: calligraphic, `\em`: italic, `\mit`: italic, `\boldmath`: boldUsual, `\bfseries`: bold, `\itshape`: italic,
}

var textAlphabets = map[token]alphabet{
	`\text`: upright, `\textrm`: upright, `\textnormal`: upright, `\textup`: upright, `\mbox`: upright,
	`\textit`: italic, `\emph`: italic, `\textbf`: bold, `\textsf`: sansSerif, `\texttt`: typewriter,
	`\hbox`: upright, `\textsc`: upright, `\textmd`: upright, `\textsl`: italic,
}

var levels = map[token]level{
	`\displaystyle`: displayLevel, `\textstyle`: textLevel, `\scriptstyle`: scriptLevel, `\scriptscriptstyle`: scriptScriptLevel,
}

var classes = map[token]class{
	`\mathord`: ordinary, `\mathop`: operator, `\mathbin`: binary, `\mathrel`: relation,
	`\mathopen`: opening, `\mathclose`: closing, `\mathpunct`: punctuation, `\mathinner`: inner,
}

var phantoms = map[token]phantom{
	`\phantom`: {hidden: true}, `\hphantom`: {hidden: true, noHeight: true}, `\vphantom`: {hidden: true, noWidth: true},
	`\mathrlap`: {noWidth: true}, `\mathclap`: {noWidth: true, lap: quad / 2}, `\mathllap`: {noWidth: true, lap: quad},
}

var rulings = map[token]lines{`\overline`: overline, `\underline`: underline, `\boxed`: boxed, `\cancel`: cancel, `\bcancel`: backCancel}

// bigHeights are met by the font's sizes of 1.2, 1.8, 2.4 and 3 em.
var bigHeights = map[token]length{`\big`: 1150, `\Big`: 1750, `\bigg`: 2350, `\Bigg`: 2950}
