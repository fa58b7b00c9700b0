declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare <8 x i64> @llvm.smin.v8i64(<8 x i64>, <8 x i64>)
declare i1 @thalweg_claim(i64, i64)
declare double @llvm.fma.f64(double, double, double)
declare <8 x double> @llvm.fma.v8f64(<8 x double>, <8 x double>, <8 x double>)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v235 = alloca i1
  %v297 = alloca [10 x i64], align 64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v15, i64 16
  %v24 = load i64, ptr %v23
  %v25 = getelementptr i8, ptr %v17, i64 16
  %v26 = load i64, ptr %v25
  %v27 = getelementptr i8, ptr %v15, i64 24
  %v28 = load i64, ptr %v27
  %v29 = getelementptr i8, ptr %v17, i64 24
  %v30 = load i64, ptr %v29
  %v31 = getelementptr i8, ptr %v3, i64 120
  %v32 = load i64, ptr %v31
  %v33 = inttoptr i64 %v32 to ptr
  %v34 = getelementptr i8, ptr %v3, i64 112
  %v35 = load i64, ptr %v34
  %v36 = add i64 %a0, 112
  %v37 = inttoptr i64 %v36 to ptr
  %v38 = getelementptr i8, ptr %v37, i64 16
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v37, i64 24
  %v41 = load i64, ptr %v40
  %v42 = inttoptr i64 %v39 to ptr
  %v43 = load i64, ptr %v42
  %v44 = inttoptr i64 %v41 to ptr
  %v45 = load i64, ptr %v44
  %v46 = getelementptr i8, ptr %v42, i64 8
  %v47 = load i64, ptr %v46
  %v48 = getelementptr i8, ptr %v44, i64 8
  %v49 = load i64, ptr %v48
  %v50 = getelementptr i8, ptr %v42, i64 16
  %v51 = load i64, ptr %v50
  %v52 = getelementptr i8, ptr %v44, i64 16
  %v53 = load i64, ptr %v52
  %v54 = getelementptr i8, ptr %v42, i64 24
  %v55 = load i64, ptr %v54
  %v56 = getelementptr i8, ptr %v44, i64 24
  %v57 = load i64, ptr %v56
  %v58 = getelementptr i8, ptr %v3, i64 152
  %v59 = load i64, ptr %v58
  %v60 = inttoptr i64 %v59 to ptr
  %v61 = getelementptr i8, ptr %v3, i64 144
  %v62 = load i64, ptr %v61
  %v63 = add i64 %a0, 144
  %v64 = inttoptr i64 %v63 to ptr
  %v65 = getelementptr i8, ptr %v64, i64 16
  %v66 = load i64, ptr %v65
  %v67 = getelementptr i8, ptr %v64, i64 24
  %v68 = load i64, ptr %v67
  %v69 = inttoptr i64 %v66 to ptr
  %v70 = load i64, ptr %v69
  %v71 = inttoptr i64 %v68 to ptr
  %v72 = load i64, ptr %v71
  %v73 = getelementptr i8, ptr %v69, i64 8
  %v74 = load i64, ptr %v73
  %v75 = getelementptr i8, ptr %v71, i64 8
  %v76 = load i64, ptr %v75
  %v77 = getelementptr i8, ptr %v69, i64 16
  %v78 = load i64, ptr %v77
  %v79 = getelementptr i8, ptr %v71, i64 16
  %v80 = load i64, ptr %v79
  %v81 = getelementptr i8, ptr %v3, i64 184
  %v82 = load i64, ptr %v81
  %v83 = inttoptr i64 %v82 to ptr
  %v84 = getelementptr i8, ptr %v3, i64 176
  %v85 = load i64, ptr %v84
  %v86 = add i64 %a0, 176
  %v87 = inttoptr i64 %v86 to ptr
  %v88 = getelementptr i8, ptr %v87, i64 16
  %v89 = load i64, ptr %v88
  %v90 = getelementptr i8, ptr %v87, i64 24
  %v91 = load i64, ptr %v90
  %v92 = inttoptr i64 %v89 to ptr
  %v93 = load i64, ptr %v92
  %v94 = inttoptr i64 %v91 to ptr
  %v95 = load i64, ptr %v94
  %v96 = getelementptr i8, ptr %v92, i64 8
  %v97 = load i64, ptr %v96
  %v98 = getelementptr i8, ptr %v94, i64 8
  %v99 = load i64, ptr %v98
  %v100 = getelementptr i8, ptr %v3, i64 216
  %v101 = load i64, ptr %v100
  %v102 = inttoptr i64 %v101 to ptr
  %v103 = getelementptr i8, ptr %v3, i64 208
  %v104 = load i64, ptr %v103
  %v105 = add i64 %a0, 208
  %v106 = inttoptr i64 %v105 to ptr
  %v107 = getelementptr i8, ptr %v106, i64 16
  %v108 = load i64, ptr %v107
  %v109 = getelementptr i8, ptr %v106, i64 24
  %v110 = load i64, ptr %v109
  %v111 = inttoptr i64 %v108 to ptr
  %v112 = load i64, ptr %v111
  %v113 = inttoptr i64 %v110 to ptr
  %v114 = load i64, ptr %v113
  %v115 = getelementptr i8, ptr %v111, i64 8
  %v116 = load i64, ptr %v115
  %v117 = getelementptr i8, ptr %v113, i64 8
  %v118 = load i64, ptr %v117
  %v119 = getelementptr i8, ptr %v111, i64 16
  %v120 = load i64, ptr %v119
  %v121 = getelementptr i8, ptr %v113, i64 16
  %v122 = load i64, ptr %v121
  %v123 = getelementptr i8, ptr %v111, i64 24
  %v124 = load i64, ptr %v123
  %v125 = getelementptr i8, ptr %v113, i64 24
  %v126 = load i64, ptr %v125
  %v127 = icmp eq i64 %v16, 4
  %v128 = and i1 true, %v127
  %v129 = icmp eq i64 %v18, 576
  %v130 = icmp slt i64 4, 2
  %v131 = or i1 %v129, %v130
  %v132 = icmp eq i64 144, 0
  %v133 = or i1 %v131, %v132
  %v134 = and i1 %v128, %v133
  %v135 = icmp eq i64 %v20, 4
  %v136 = and i1 %v134, %v135
  %v137 = icmp eq i64 %v22, 144
  %v138 = or i1 %v137, %v130
  %v139 = or i1 %v138, %v132
  %v140 = and i1 %v136, %v139
  %v141 = icmp eq i64 %v24, 3
  %v142 = and i1 %v140, %v141
  %v143 = icmp eq i64 %v26, 48
  %v144 = icmp slt i64 3, 2
  %v145 = or i1 %v143, %v144
  %v146 = or i1 %v145, %v132
  %v147 = and i1 %v142, %v146
  %v148 = icmp eq i64 %v28, 3
  %v149 = and i1 %v147, %v148
  %v150 = icmp eq i64 %v30, 16
  %v151 = or i1 %v150, %v144
  %v152 = or i1 %v151, %v132
  %v153 = and i1 %v149, %v152
  %v154 = icmp eq i64 %v43, 4
  %v155 = and i1 %v153, %v154
  %v156 = icmp eq i64 %v45, 576
  %v157 = or i1 %v156, %v130
  %v158 = or i1 %v157, %v132
  %v159 = and i1 %v155, %v158
  %v160 = icmp eq i64 %v47, 4
  %v161 = and i1 %v159, %v160
  %v162 = icmp eq i64 %v49, 144
  %v163 = or i1 %v162, %v130
  %v164 = or i1 %v163, %v132
  %v165 = and i1 %v161, %v164
  %v166 = icmp eq i64 %v51, 3
  %v167 = and i1 %v165, %v166
  %v168 = icmp eq i64 %v53, 48
  %v169 = or i1 %v168, %v144
  %v170 = or i1 %v169, %v132
  %v171 = and i1 %v167, %v170
  %v172 = icmp eq i64 %v55, 3
  %v173 = and i1 %v171, %v172
  %v174 = icmp eq i64 %v57, 16
  %v175 = or i1 %v174, %v144
  %v176 = or i1 %v175, %v132
  %v177 = and i1 %v173, %v176
  %v178 = icmp eq i64 %v70, 2
  %v179 = and i1 %v177, %v178
  %v180 = icmp eq i64 %v72, 256
  %v181 = icmp slt i64 2, 2
  %v182 = or i1 %v180, %v181
  %v183 = icmp eq i64 32, 0
  %v184 = or i1 %v182, %v183
  %v185 = and i1 %v179, %v184
  %v186 = icmp eq i64 %v74, 4
  %v187 = and i1 %v185, %v186
  %v188 = icmp eq i64 %v76, 64
  %v189 = or i1 %v188, %v130
  %v190 = or i1 %v189, %v183
  %v191 = and i1 %v187, %v190
  %v192 = icmp eq i64 %v78, 4
  %v193 = and i1 %v191, %v192
  %v194 = icmp eq i64 %v80, 16
  %v195 = or i1 %v194, %v130
  %v196 = or i1 %v195, %v183
  %v197 = and i1 %v193, %v196
  %v198 = icmp eq i64 %v93, 4
  %v199 = and i1 %v197, %v198
  %v200 = icmp eq i64 %v95, 32
  %v201 = or i1 %v200, %v130
  %v202 = icmp eq i64 16, 0
  %v203 = or i1 %v201, %v202
  %v204 = and i1 %v199, %v203
  %v205 = icmp eq i64 %v97, 4
  %v206 = and i1 %v204, %v205
  %v207 = icmp eq i64 %v99, 8
  %v208 = or i1 %v207, %v130
  %v209 = or i1 %v208, %v202
  %v210 = and i1 %v206, %v209
  %v211 = icmp eq i64 %v112, 4
  %v212 = and i1 %v210, %v211
  %v213 = icmp eq i64 %v114, 576
  %v214 = or i1 %v213, %v130
  %v215 = or i1 %v214, %v132
  %v216 = and i1 %v212, %v215
  %v217 = icmp eq i64 %v116, 4
  %v218 = and i1 %v216, %v217
  %v219 = icmp eq i64 %v118, 144
  %v220 = or i1 %v219, %v130
  %v221 = or i1 %v220, %v132
  %v222 = and i1 %v218, %v221
  %v223 = icmp eq i64 %v120, 3
  %v224 = and i1 %v222, %v223
  %v225 = icmp eq i64 %v122, 48
  %v226 = or i1 %v225, %v144
  %v227 = or i1 %v226, %v132
  %v228 = and i1 %v224, %v227
  %v229 = icmp eq i64 %v124, 3
  %v230 = and i1 %v228, %v229
  %v231 = icmp eq i64 %v126, 16
  %v232 = or i1 %v231, %v144
  %v233 = or i1 %v232, %v132
  %v234 = and i1 %v230, %v233
  store i1 %v234, ptr %v235
  %v236 = getelementptr i8, ptr %v10, i64 8
  %v237 = load i64, ptr %v236
  %v238 = add i64 %v237, 0
  %v239 = add i64 %v237, 2304
  %v240 = getelementptr i8, ptr %v106, i64 8
  %v241 = load i64, ptr %v240
  %v242 = add i64 %v241, 0
  %v243 = add i64 %v241, 2304
  %v244 = icmp sle i64 %v239, %v242
  %v245 = icmp sle i64 %v243, %v238
  %v246 = or i1 %v244, %v245
  %v247 = or i1 %v132, %v132
  %v248 = or i1 %v246, %v247
  %v249 = load i1, ptr %v235
  %v250 = and i1 %v249, %v248
  store i1 %v250, ptr %v235
  %v251 = getelementptr i8, ptr %v37, i64 8
  %v252 = load i64, ptr %v251
  %v253 = add i64 %v252, 0
  %v254 = add i64 %v252, 2304
  %v255 = load i64, ptr %v240
  %v256 = add i64 %v255, 0
  %v257 = add i64 %v255, 2304
  %v258 = icmp sle i64 %v254, %v256
  %v259 = icmp sle i64 %v257, %v253
  %v260 = or i1 %v258, %v259
  %v261 = or i1 %v260, %v247
  %v262 = load i1, ptr %v235
  %v263 = and i1 %v262, %v261
  store i1 %v263, ptr %v235
  %v264 = getelementptr i8, ptr %v64, i64 8
  %v265 = load i64, ptr %v264
  %v266 = add i64 %v265, 0
  %v267 = add i64 %v265, 512
  %v268 = load i64, ptr %v240
  %v269 = add i64 %v268, 0
  %v270 = add i64 %v268, 2304
  %v271 = icmp sle i64 %v267, %v269
  %v272 = icmp sle i64 %v270, %v266
  %v273 = or i1 %v271, %v272
  %v274 = or i1 %v183, %v132
  %v275 = or i1 %v273, %v274
  %v276 = load i1, ptr %v235
  %v277 = and i1 %v276, %v275
  store i1 %v277, ptr %v235
  %v278 = getelementptr i8, ptr %v87, i64 8
  %v279 = load i64, ptr %v278
  %v280 = add i64 %v279, 0
  %v281 = add i64 %v279, 128
  %v282 = load i64, ptr %v240
  %v283 = add i64 %v282, 0
  %v284 = add i64 %v282, 2304
  %v285 = icmp sle i64 %v281, %v283
  %v286 = icmp sle i64 %v284, %v280
  %v287 = or i1 %v285, %v286
  %v288 = or i1 %v202, %v132
  %v289 = or i1 %v287, %v288
  %v290 = load i1, ptr %v235
  %v291 = and i1 %v290, %v289
  store i1 %v291, ptr %v235
  %v292 = load i1, ptr %v235
  %v293 = xor i1 %v292, -1
  br i1 %v293, label %b294, label %b295, !prof !0
b294:
  ret i64 -1
b296:
  br label %b295
b295:
  store ptr %v6, ptr %v297
  %v298 = getelementptr i8, ptr %v297, i64 8
  store i64 %v8, ptr %v298
  %v299 = getelementptr i8, ptr %v297, i64 16
  store ptr %v33, ptr %v299
  %v300 = getelementptr i8, ptr %v297, i64 24
  store i64 %v35, ptr %v300
  %v301 = getelementptr i8, ptr %v297, i64 32
  store ptr %v60, ptr %v301
  %v302 = getelementptr i8, ptr %v297, i64 40
  store i64 %v62, ptr %v302
  %v303 = getelementptr i8, ptr %v297, i64 48
  store ptr %v83, ptr %v303
  %v304 = getelementptr i8, ptr %v297, i64 56
  store i64 %v85, ptr %v304
  %v305 = getelementptr i8, ptr %v297, i64 64
  store ptr %v102, ptr %v305
  %v306 = getelementptr i8, ptr %v297, i64 72
  store i64 %v104, ptr %v306
  %v307 = ptrtoint ptr %v297 to i64
  %v308 = icmp sgt i64 4, 0
  br i1 %v308, label %b309, label %b310
b309:
  %v311 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line15 to i64), i64 %v307, i64 %a0, i64 4, i64 45888, i64 1)
  %v312 = icmp ne i64 %v311, 0
  br i1 %v312, label %b313, label %b314, !prof !0
b313:
  store i64 %v311, ptr %v0
  br label %b2
b315:
  br label %b314
b314:
  br label %b310
b310:
  store i64 0, ptr %v0
  br label %b2
b316:
  br label %b2
b2:
  %v317 = load i64, ptr %v0
  ret i64 %v317
b318:
  unreachable
}
define internal i64 @task1_line15(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v54 = alloca i64
  %v80 = alloca i64
  %v88 = alloca i1
  %v89 = alloca i64
  %v173 = alloca i64
  %v179 = alloca i64
  %v191 = alloca i64
  %v261 = alloca i64
  %v453 = alloca i64
  %v508 = alloca <8 x i64>
  %v1088 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load ptr, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v3, i64 64
  %v20 = load ptr, ptr %v19
  %v21 = getelementptr i8, ptr %v3, i64 72
  %v22 = load i64, ptr %v21
  %v23 = add i64 0, %a2
  %v24 = add i64 0, %a3
  store i64 %v23, ptr %v25
  %v451 = inttoptr i64 %a1 to ptr
  %v547 = getelementptr i8, ptr %v451, i64 240
  %v548 = getelementptr i8, ptr %v451, i64 248
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  %v32 = load i64, ptr %v1
  %v33 = sub i64 %v32, 540
  store i64 %v33, ptr %v1
  %v34 = load i64, ptr %v1
  %v35 = icmp slt i64 %v34, 0
  br i1 %v35, label %b36, label %b37, !prof !0
b36:
  store i64 524288, ptr %v1
  %v38 = call i64 @thalweg_poll(i64 %a1)
  %v39 = icmp slt i64 %v38, 0
  br i1 %v39, label %b40, label %b41
b40:
  %v42 = inttoptr i64 %a1 to ptr
  %v43 = load atomic i64, ptr %v42 seq_cst, align 8
  %v44 = icmp slt i64 %v43, 0
  %v45 = getelementptr i8, ptr %v42, i64 64
  %v46 = load atomic i64, ptr %v45 seq_cst, align 8
  %v47 = icmp sle i64 %v46, %v31
  %v48 = and i1 %v44, %v47
  br i1 %v48, label %b49, label %b50
b49:
  store i64 %v38, ptr %v0
  br label %b2
b51:
  br label %b50
b50:
  br label %b41
b41:
  br label %b37
b37:
  %v52 = add i64 %v28, 1
  %v53 = call i64 @llvm.smin.i64(i64 %v52, i64 2)
  store i64 0, ptr %v54
  %v267 = mul i64 %v28, 576
  %v271 = getelementptr i8, ptr %v4, i64 %v267
  %v329 = getelementptr i8, ptr %v20, i64 %v267
  br label %b55
b55:
  %v57 = load i64, ptr %v54
  %v58 = icmp sge i64 %v57, %v53
  br i1 %v58, label %b56, label %b59
b59:
  %v60 = load i64, ptr %v1
  %v61 = sub i64 %v60, 5734
  store i64 %v61, ptr %v1
  %v62 = load i64, ptr %v1
  %v63 = icmp slt i64 %v62, 0
  br i1 %v63, label %b64, label %b65, !prof !0
b64:
  store i64 524288, ptr %v1
  %v66 = call i64 @thalweg_poll(i64 %a1)
  %v67 = icmp slt i64 %v66, 0
  br i1 %v67, label %b68, label %b69
b68:
  %v70 = inttoptr i64 %a1 to ptr
  %v71 = load atomic i64, ptr %v70 seq_cst, align 8
  %v72 = icmp slt i64 %v71, 0
  %v73 = getelementptr i8, ptr %v70, i64 64
  %v74 = load atomic i64, ptr %v73 seq_cst, align 8
  %v75 = icmp sle i64 %v74, %v31
  %v76 = and i1 %v72, %v75
  br i1 %v76, label %b77, label %b78
b77:
  store i64 %v66, ptr %v0
  br label %b2
b79:
  br label %b78
b78:
  br label %b69
b69:
  br label %b65
b65:
  store i64 0, ptr %v80
  %v213 = mul i64 %v57, 256
  %v216 = getelementptr i8, ptr %v12, i64 %v213
  %v268 = mul i64 %v57, -576
  %v272 = getelementptr i8, ptr %v271, i64 %v268
  br label %b81
b81:
  %v83 = load i64, ptr %v80
  %v84 = icmp sge i64 %v83, 1
  br i1 %v84, label %b82, label %b85
b85:
  %v86 = mul i64 %v83, 8
  store i64 0, ptr %v89
  %v97 = insertelement <1 x i64> poison, i64 %v86, i32 0
  %v98 = shufflevector <1 x i64> %v97, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v99 = add <8 x i64> %v98, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %v100 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> splat (i64 3), <8 x i64> %v99)
  %v101 = mul <8 x i64> %v100, splat (i64 4)
  %v102 = extractelement <8 x i64> %v101, i32 0
  %v103 = mul i64 %v102, 8
  %v105 = extractelement <8 x i64> %v101, i32 1
  %v106 = mul i64 %v105, 8
  %v108 = extractelement <8 x i64> %v101, i32 2
  %v109 = mul i64 %v108, 8
  %v111 = extractelement <8 x i64> %v101, i32 3
  %v112 = mul i64 %v111, 8
  %v114 = extractelement <8 x i64> %v101, i32 4
  %v115 = mul i64 %v114, 8
  %v117 = extractelement <8 x i64> %v101, i32 5
  %v118 = mul i64 %v117, 8
  %v120 = extractelement <8 x i64> %v101, i32 6
  %v121 = mul i64 %v120, 8
  %v123 = extractelement <8 x i64> %v101, i32 7
  %v124 = mul i64 %v123, 8
  br label %b90
b90:
  %v92 = load i64, ptr %v89
  %v93 = icmp sge i64 %v92, 4
  br i1 %v93, label %b91, label %b94
b94:
  %v95 = mul i64 %v92, 8
  %v96 = getelementptr i8, ptr %v16, i64 %v95
  %v104 = getelementptr i8, ptr %v96, i64 %v103
  %v107 = getelementptr i8, ptr %v96, i64 %v106
  %v110 = getelementptr i8, ptr %v96, i64 %v109
  %v113 = getelementptr i8, ptr %v96, i64 %v112
  %v116 = getelementptr i8, ptr %v96, i64 %v115
  %v119 = getelementptr i8, ptr %v96, i64 %v118
  %v122 = getelementptr i8, ptr %v96, i64 %v121
  %v125 = getelementptr i8, ptr %v96, i64 %v124
  %v126 = load i64, ptr %v104, align 1
  %v127 = load i64, ptr %v107, align 1
  %v128 = load i64, ptr %v110, align 1
  %v129 = load i64, ptr %v113, align 1
  %v130 = load i64, ptr %v116, align 1
  %v131 = load i64, ptr %v119, align 1
  %v132 = load i64, ptr %v122, align 1
  %v133 = load i64, ptr %v125, align 1
  %v134 = insertelement <8 x i64> poison, i64 %v126, i32 0
  %v135 = insertelement <8 x i64> %v134, i64 %v127, i32 1
  %v136 = insertelement <8 x i64> %v135, i64 %v128, i32 2
  %v137 = insertelement <8 x i64> %v136, i64 %v129, i32 3
  %v138 = insertelement <8 x i64> %v137, i64 %v130, i32 4
  %v139 = insertelement <8 x i64> %v138, i64 %v131, i32 5
  %v140 = insertelement <8 x i64> %v139, i64 %v132, i32 6
  %v141 = insertelement <8 x i64> %v140, i64 %v133, i32 7
  %v142 = icmp ult <8 x i64> %v141, splat (i64 4)
  %v144 = xor <8 x i1> %v142, splat (i1 -1)
  %v145 = bitcast <8 x i1> %v144 to i8
  %v146 = icmp ne i8 %v145, 0
  %v147 = xor i1 %v146, -1
  br i1 %v147, label %b148, label %b149, !prof !1
b148:
  br label %b143
b150:
  br label %b149
b149:
  %v151 = icmp slt <8 x i64> %v141, splat (i64 0)
  %v152 = add <8 x i64> %v141, splat (i64 4)
  %v153 = select <8 x i1> %v151, <8 x i64> %v152, <8 x i64> %v141
  %v154 = icmp sge <8 x i64> %v153, splat (i64 0)
  %v155 = icmp slt <8 x i64> %v153, splat (i64 4)
  %v156 = and <8 x i1> %v154, %v155
  %v157 = xor <8 x i1> %v156, splat (i1 -1)
  %v159 = bitcast <8 x i1> %v157 to i8
  %v160 = icmp ne i8 %v159, 0
  br i1 %v160, label %b161, label %b162
b161:
  store i1 0, ptr %v88
  br label %b87
b163:
  br label %b158
b164:
  br label %b162
b162:
  br label %b158
b158:
  br label %b143
b143:
  %v165 = add nsw i64 %v92, 1
  store i64 %v165, ptr %v89
  br label %b90
b91:
  store i1 1, ptr %v88
  br label %b87
b87:
  %v166 = load i1, ptr %v88
  br i1 %v166, label %b168, label %b169, !prof !1
b168:
  br label %b167
b170:
  br label %b169
b169:
  %v171 = add i64 %v86, 8
  %v172 = call i64 @llvm.smin.i64(i64 4, i64 %v171)
  store i64 %v86, ptr %v173
  br label %b174
b174:
  %v176 = load i64, ptr %v173
  %v177 = icmp sge i64 %v176, %v172
  br i1 %v177, label %b175, label %b178
b178:
  store i64 0, ptr %v179
  %v185 = mul i64 %v176, 32
  %v187 = getelementptr i8, ptr %v16, i64 %v185
  %v214 = mul i64 %v176, 64
  %v217 = getelementptr i8, ptr %v216, i64 %v214
  %v222 = mul i64 %v176, 576
  %v224 = getelementptr i8, ptr %v8, i64 %v222
  %v328 = mul i64 %v176, 144
  %v330 = getelementptr i8, ptr %v329, i64 %v328
  br label %b180
b180:
  %v182 = load i64, ptr %v179
  %v183 = icmp sge i64 %v182, 4
  br i1 %v183, label %b181, label %b184
b184:
  %v186 = mul i64 %v182, 8
  %v188 = getelementptr i8, ptr %v187, i64 %v186
  %v189 = load i64, ptr %v188, align 1
  %v192 = icmp ult i64 %v189, 4
  br i1 %v192, label %b193, label %b194, !prof !1
b193:
  store i64 %v189, ptr %v191
  br label %b190
b195:
  br label %b194
b194:
  %v196 = icmp slt i64 %v189, 0
  %v197 = add i64 %v189, 4
  %v198 = select i1 %v196, i64 %v197, i64 %v189
  %v199 = icmp sge i64 %v198, 0
  %v200 = icmp slt i64 %v198, 4
  %v201 = and i1 %v199, %v200
  %v202 = xor i1 %v201, -1
  br i1 %v202, label %b203, label %b204, !prof !0
b203:
  %v205 = call i1 @thalweg_claim(i64 %a1, i64 %v31)
  br i1 %v205, label %b206, label %b207
b206:
  %v208 = inttoptr i64 %a1 to ptr
  %v209 = getelementptr i8, ptr %v208, i64 240
  store i64 %v189, ptr %v209
  %v210 = getelementptr i8, ptr %v208, i64 248
  store i64 4, ptr %v210
  store atomic i64 -5, ptr %v208 release, align 8
  br label %b207
b207:
  store i64 -5, ptr %v0
  br label %b2
b211:
  br label %b204
b204:
  store i64 %v198, ptr %v191
  br label %b190
b190:
  %v212 = load i64, ptr %v191
  %v215 = mul i64 %v182, 16
  %v218 = getelementptr i8, ptr %v217, i64 %v215
  %v219 = load double, ptr %v218, align 1
  %v220 = getelementptr i8, ptr %v218, i64 8
  %v221 = load double, ptr %v220, align 1
  %v223 = mul i64 %v182, 144
  %v225 = getelementptr i8, ptr %v224, i64 %v223
  %v226 = getelementptr i8, ptr %v225, i64 96
  %v227 = load double, ptr %v226, align 1
  %v228 = getelementptr i8, ptr %v225, i64 104
  %v229 = load double, ptr %v228, align 1
  %v230 = getelementptr i8, ptr %v225, i64 48
  %v231 = load double, ptr %v230, align 1
  %v232 = getelementptr i8, ptr %v225, i64 56
  %v233 = load double, ptr %v232, align 1
  %v234 = load double, ptr %v225, align 1
  %v235 = getelementptr i8, ptr %v225, i64 8
  %v236 = load double, ptr %v235, align 1
  %v237 = getelementptr i8, ptr %v225, i64 112
  %v238 = load double, ptr %v237, align 1
  %v239 = getelementptr i8, ptr %v225, i64 120
  %v240 = load double, ptr %v239, align 1
  %v241 = getelementptr i8, ptr %v225, i64 64
  %v242 = load double, ptr %v241, align 1
  %v243 = getelementptr i8, ptr %v225, i64 72
  %v244 = load double, ptr %v243, align 1
  %v245 = getelementptr i8, ptr %v225, i64 16
  %v246 = load double, ptr %v245, align 1
  %v247 = getelementptr i8, ptr %v225, i64 24
  %v248 = load double, ptr %v247, align 1
  %v249 = getelementptr i8, ptr %v225, i64 128
  %v250 = load double, ptr %v249, align 1
  %v251 = getelementptr i8, ptr %v225, i64 136
  %v252 = load double, ptr %v251, align 1
  %v253 = getelementptr i8, ptr %v225, i64 80
  %v254 = load double, ptr %v253, align 1
  %v255 = getelementptr i8, ptr %v225, i64 88
  %v256 = load double, ptr %v255, align 1
  %v257 = getelementptr i8, ptr %v225, i64 32
  %v258 = load double, ptr %v257, align 1
  %v259 = getelementptr i8, ptr %v225, i64 40
  %v260 = load double, ptr %v259, align 1
  store i64 0, ptr %v261
  %v269 = mul i64 %v212, 144
  %v273 = getelementptr i8, ptr %v272, i64 %v269
  %v335 = fmul double %v227, %v219
  %v336 = fmul double %v229, %v221
  %v337 = fsub double %v335, %v336
  %v338 = fmul double %v231, %v219
  %v339 = fmul double %v233, %v221
  %v340 = fsub double %v338, %v339
  %v341 = fmul double %v234, %v219
  %v342 = fmul double %v236, %v221
  %v343 = fsub double %v341, %v342
  %v347 = fmul double %v227, %v221
  %v348 = fmul double %v229, %v219
  %v349 = fadd double %v347, %v348
  %v350 = fmul double %v231, %v221
  %v351 = fmul double %v233, %v219
  %v352 = fadd double %v350, %v351
  %v353 = fmul double %v234, %v221
  %v354 = fmul double %v236, %v219
  %v355 = fadd double %v353, %v354
  %v373 = fmul double %v238, %v219
  %v374 = fmul double %v240, %v221
  %v375 = fsub double %v373, %v374
  %v376 = fmul double %v242, %v219
  %v377 = fmul double %v244, %v221
  %v378 = fsub double %v376, %v377
  %v379 = fmul double %v246, %v219
  %v380 = fmul double %v248, %v221
  %v381 = fsub double %v379, %v380
  %v385 = fmul double %v238, %v221
  %v386 = fmul double %v240, %v219
  %v387 = fadd double %v385, %v386
  %v388 = fmul double %v242, %v221
  %v389 = fmul double %v244, %v219
  %v390 = fadd double %v388, %v389
  %v391 = fmul double %v246, %v221
  %v392 = fmul double %v248, %v219
  %v393 = fadd double %v391, %v392
  %v411 = fmul double %v250, %v219
  %v412 = fmul double %v252, %v221
  %v413 = fsub double %v411, %v412
  %v414 = fmul double %v254, %v219
  %v415 = fmul double %v256, %v221
  %v416 = fsub double %v414, %v415
  %v417 = fmul double %v258, %v219
  %v418 = fmul double %v260, %v221
  %v419 = fsub double %v417, %v418
  %v423 = fmul double %v250, %v221
  %v424 = fmul double %v252, %v219
  %v425 = fadd double %v423, %v424
  %v426 = fmul double %v254, %v221
  %v427 = fmul double %v256, %v219
  %v428 = fadd double %v426, %v427
  %v429 = fmul double %v258, %v221
  %v430 = fmul double %v260, %v219
  %v431 = fadd double %v429, %v430
  br label %b262
b262:
  %v264 = load i64, ptr %v261
  %v265 = icmp sge i64 %v264, 3
  br i1 %v265, label %b263, label %b266
b266:
  %v270 = mul i64 %v264, 48
  %v274 = getelementptr i8, ptr %v273, i64 %v270
  %v275 = getelementptr i8, ptr %v274, i64 32
  %v276 = load double, ptr %v275, align 1
  %v277 = getelementptr i8, ptr %v274, i64 40
  %v278 = load double, ptr %v277, align 1
  %v279 = getelementptr i8, ptr %v274, i64 16
  %v280 = load double, ptr %v279, align 1
  %v281 = getelementptr i8, ptr %v274, i64 24
  %v282 = load double, ptr %v281, align 1
  %v283 = load double, ptr %v274, align 1
  %v284 = getelementptr i8, ptr %v274, i64 8
  %v285 = load double, ptr %v284, align 1
  %v286 = call double @llvm.fma.f64(double %v283, double %v234, double 0x0000000000000000)
  %v287 = call double @llvm.fma.f64(double %v280, double %v231, double %v286)
  %v288 = call double @llvm.fma.f64(double %v276, double %v227, double %v287)
  %v289 = call double @llvm.fma.f64(double %v285, double %v236, double 0x0000000000000000)
  %v290 = call double @llvm.fma.f64(double %v282, double %v233, double %v289)
  %v291 = call double @llvm.fma.f64(double %v278, double %v229, double %v290)
  %v292 = fsub double %v288, %v291
  %v293 = call double @llvm.fma.f64(double %v283, double %v236, double 0x0000000000000000)
  %v294 = call double @llvm.fma.f64(double %v280, double %v233, double %v293)
  %v295 = call double @llvm.fma.f64(double %v276, double %v229, double %v294)
  %v296 = call double @llvm.fma.f64(double %v285, double %v234, double 0x0000000000000000)
  %v297 = call double @llvm.fma.f64(double %v282, double %v231, double %v296)
  %v298 = call double @llvm.fma.f64(double %v278, double %v227, double %v297)
  %v299 = fadd double %v295, %v298
  %v300 = call double @llvm.fma.f64(double %v283, double %v246, double 0x0000000000000000)
  %v301 = call double @llvm.fma.f64(double %v280, double %v242, double %v300)
  %v302 = call double @llvm.fma.f64(double %v276, double %v238, double %v301)
  %v303 = call double @llvm.fma.f64(double %v285, double %v248, double 0x0000000000000000)
  %v304 = call double @llvm.fma.f64(double %v282, double %v244, double %v303)
  %v305 = call double @llvm.fma.f64(double %v278, double %v240, double %v304)
  %v306 = fsub double %v302, %v305
  %v307 = call double @llvm.fma.f64(double %v283, double %v248, double 0x0000000000000000)
  %v308 = call double @llvm.fma.f64(double %v280, double %v244, double %v307)
  %v309 = call double @llvm.fma.f64(double %v276, double %v240, double %v308)
  %v310 = call double @llvm.fma.f64(double %v285, double %v246, double 0x0000000000000000)
  %v311 = call double @llvm.fma.f64(double %v282, double %v242, double %v310)
  %v312 = call double @llvm.fma.f64(double %v278, double %v238, double %v311)
  %v313 = fadd double %v309, %v312
  %v314 = call double @llvm.fma.f64(double %v283, double %v258, double 0x0000000000000000)
  %v315 = call double @llvm.fma.f64(double %v280, double %v254, double %v314)
  %v316 = call double @llvm.fma.f64(double %v276, double %v250, double %v315)
  %v317 = call double @llvm.fma.f64(double %v285, double %v260, double 0x0000000000000000)
  %v318 = call double @llvm.fma.f64(double %v282, double %v256, double %v317)
  %v319 = call double @llvm.fma.f64(double %v278, double %v252, double %v318)
  %v320 = fsub double %v316, %v319
  %v321 = call double @llvm.fma.f64(double %v283, double %v260, double 0x0000000000000000)
  %v322 = call double @llvm.fma.f64(double %v280, double %v256, double %v321)
  %v323 = call double @llvm.fma.f64(double %v276, double %v252, double %v322)
  %v324 = call double @llvm.fma.f64(double %v285, double %v258, double 0x0000000000000000)
  %v325 = call double @llvm.fma.f64(double %v282, double %v254, double %v324)
  %v326 = call double @llvm.fma.f64(double %v278, double %v250, double %v325)
  %v327 = fadd double %v323, %v326
  %v331 = getelementptr i8, ptr %v330, i64 %v270
  %v332 = load double, ptr %v331, align 1
  %v333 = getelementptr i8, ptr %v331, i64 8
  %v334 = load double, ptr %v333, align 1
  %v344 = call double @llvm.fma.f64(double %v292, double %v343, double 0x0000000000000000)
  %v345 = call double @llvm.fma.f64(double %v306, double %v340, double %v344)
  %v346 = call double @llvm.fma.f64(double %v320, double %v337, double %v345)
  %v356 = call double @llvm.fma.f64(double %v299, double %v355, double 0x0000000000000000)
  %v357 = call double @llvm.fma.f64(double %v313, double %v352, double %v356)
  %v358 = call double @llvm.fma.f64(double %v327, double %v349, double %v357)
  %v359 = fsub double %v346, %v358
  %v360 = fadd double %v332, %v359
  %v361 = call double @llvm.fma.f64(double %v292, double %v355, double 0x0000000000000000)
  %v362 = call double @llvm.fma.f64(double %v306, double %v352, double %v361)
  %v363 = call double @llvm.fma.f64(double %v320, double %v349, double %v362)
  %v364 = call double @llvm.fma.f64(double %v299, double %v343, double 0x0000000000000000)
  %v365 = call double @llvm.fma.f64(double %v313, double %v340, double %v364)
  %v366 = call double @llvm.fma.f64(double %v327, double %v337, double %v365)
  %v367 = fadd double %v363, %v366
  %v368 = fadd double %v334, %v367
  store double %v360, ptr %v331, align 1
  store double %v368, ptr %v333, align 1
  %v369 = getelementptr i8, ptr %v331, i64 16
  %v370 = load double, ptr %v369, align 1
  %v371 = getelementptr i8, ptr %v331, i64 24
  %v372 = load double, ptr %v371, align 1
  %v382 = call double @llvm.fma.f64(double %v292, double %v381, double 0x0000000000000000)
  %v383 = call double @llvm.fma.f64(double %v306, double %v378, double %v382)
  %v384 = call double @llvm.fma.f64(double %v320, double %v375, double %v383)
  %v394 = call double @llvm.fma.f64(double %v299, double %v393, double 0x0000000000000000)
  %v395 = call double @llvm.fma.f64(double %v313, double %v390, double %v394)
  %v396 = call double @llvm.fma.f64(double %v327, double %v387, double %v395)
  %v397 = fsub double %v384, %v396
  %v398 = fadd double %v370, %v397
  %v399 = call double @llvm.fma.f64(double %v292, double %v393, double 0x0000000000000000)
  %v400 = call double @llvm.fma.f64(double %v306, double %v390, double %v399)
  %v401 = call double @llvm.fma.f64(double %v320, double %v387, double %v400)
  %v402 = call double @llvm.fma.f64(double %v299, double %v381, double 0x0000000000000000)
  %v403 = call double @llvm.fma.f64(double %v313, double %v378, double %v402)
  %v404 = call double @llvm.fma.f64(double %v327, double %v375, double %v403)
  %v405 = fadd double %v401, %v404
  %v406 = fadd double %v372, %v405
  store double %v398, ptr %v369, align 1
  store double %v406, ptr %v371, align 1
  %v407 = getelementptr i8, ptr %v331, i64 32
  %v408 = load double, ptr %v407, align 1
  %v409 = getelementptr i8, ptr %v331, i64 40
  %v410 = load double, ptr %v409, align 1
  %v420 = call double @llvm.fma.f64(double %v292, double %v419, double 0x0000000000000000)
  %v421 = call double @llvm.fma.f64(double %v306, double %v416, double %v420)
  %v422 = call double @llvm.fma.f64(double %v320, double %v413, double %v421)
  %v432 = call double @llvm.fma.f64(double %v299, double %v431, double 0x0000000000000000)
  %v433 = call double @llvm.fma.f64(double %v313, double %v428, double %v432)
  %v434 = call double @llvm.fma.f64(double %v327, double %v425, double %v433)
  %v435 = fsub double %v422, %v434
  %v436 = fadd double %v408, %v435
  %v437 = call double @llvm.fma.f64(double %v292, double %v431, double 0x0000000000000000)
  %v438 = call double @llvm.fma.f64(double %v306, double %v428, double %v437)
  %v439 = call double @llvm.fma.f64(double %v320, double %v425, double %v438)
  %v440 = call double @llvm.fma.f64(double %v299, double %v419, double 0x0000000000000000)
  %v441 = call double @llvm.fma.f64(double %v313, double %v416, double %v440)
  %v442 = call double @llvm.fma.f64(double %v327, double %v413, double %v441)
  %v443 = fadd double %v439, %v442
  %v444 = fadd double %v410, %v443
  store double %v436, ptr %v407, align 1
  store double %v444, ptr %v409, align 1
  %v445 = add nsw i64 %v264, 1
  store i64 %v445, ptr %v261
  br label %b262
b263:
  %v446 = add nsw i64 %v182, 1
  store i64 %v446, ptr %v179
  br label %b180
b181:
  %v447 = add nsw i64 %v176, 1
  store i64 %v447, ptr %v173
  br label %b174
b175:
  %v448 = call i1 @thalweg_claim(i64 %a1, i64 %v31)
  br i1 %v448, label %b449, label %b450
b449:
  store atomic i64 -6, ptr %v451 release, align 8
  br label %b450
b450:
  store i64 -6, ptr %v0
  br label %b2
b452:
  br label %b167
b167:
  store i64 0, ptr %v453
  %v461 = insertelement <1 x i64> poison, i64 %v86, i32 0
  %v462 = shufflevector <1 x i64> %v461, <1 x i64> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v463 = add <8 x i64> %v462, <i64 0, i64 1, i64 2, i64 3, i64 4, i64 5, i64 6, i64 7>
  %v464 = call <8 x i64> @llvm.smin.v8i64(<8 x i64> splat (i64 3), <8 x i64> %v463)
  %v465 = mul <8 x i64> %v464, splat (i64 4)
  %v466 = extractelement <8 x i64> %v465, i32 0
  %v467 = mul i64 %v466, 8
  %v469 = extractelement <8 x i64> %v465, i32 1
  %v470 = mul i64 %v469, 8
  %v472 = extractelement <8 x i64> %v465, i32 2
  %v473 = mul i64 %v472, 8
  %v475 = extractelement <8 x i64> %v465, i32 3
  %v476 = mul i64 %v475, 8
  %v478 = extractelement <8 x i64> %v465, i32 4
  %v479 = mul i64 %v478, 8
  %v481 = extractelement <8 x i64> %v465, i32 5
  %v482 = mul i64 %v481, 8
  %v484 = extractelement <8 x i64> %v465, i32 6
  %v485 = mul i64 %v484, 8
  %v487 = extractelement <8 x i64> %v465, i32 7
  %v488 = mul i64 %v487, 8
  %v554 = mul <8 x i64> %v464, splat (i64 8)
  %v555 = extractelement <8 x i64> %v554, i32 0
  %v556 = mul i64 %v555, 8
  %v558 = extractelement <8 x i64> %v554, i32 1
  %v559 = mul i64 %v558, 8
  %v561 = extractelement <8 x i64> %v554, i32 2
  %v562 = mul i64 %v561, 8
  %v564 = extractelement <8 x i64> %v554, i32 3
  %v565 = mul i64 %v564, 8
  %v567 = extractelement <8 x i64> %v554, i32 4
  %v568 = mul i64 %v567, 8
  %v570 = extractelement <8 x i64> %v554, i32 5
  %v571 = mul i64 %v570, 8
  %v573 = extractelement <8 x i64> %v554, i32 6
  %v574 = mul i64 %v573, 8
  %v576 = extractelement <8 x i64> %v554, i32 7
  %v577 = mul i64 %v576, 8
  %v623 = mul <8 x i64> %v464, splat (i64 72)
  %v624 = extractelement <8 x i64> %v623, i32 0
  %v625 = mul i64 %v624, 8
  %v627 = extractelement <8 x i64> %v623, i32 1
  %v628 = mul i64 %v627, 8
  %v630 = extractelement <8 x i64> %v623, i32 2
  %v631 = mul i64 %v630, 8
  %v633 = extractelement <8 x i64> %v623, i32 3
  %v634 = mul i64 %v633, 8
  %v636 = extractelement <8 x i64> %v623, i32 4
  %v637 = mul i64 %v636, 8
  %v639 = extractelement <8 x i64> %v623, i32 5
  %v640 = mul i64 %v639, 8
  %v642 = extractelement <8 x i64> %v623, i32 6
  %v643 = mul i64 %v642, 8
  %v645 = extractelement <8 x i64> %v623, i32 7
  %v646 = mul i64 %v645, 8
  %v1305 = mul <8 x i64> %v464, splat (i64 18)
  %v1306 = extractelement <8 x i64> %v1305, i32 0
  %v1307 = mul i64 %v1306, 8
  %v1309 = extractelement <8 x i64> %v1305, i32 1
  %v1310 = mul i64 %v1309, 8
  %v1312 = extractelement <8 x i64> %v1305, i32 2
  %v1313 = mul i64 %v1312, 8
  %v1315 = extractelement <8 x i64> %v1305, i32 3
  %v1316 = mul i64 %v1315, 8
  %v1318 = extractelement <8 x i64> %v1305, i32 4
  %v1319 = mul i64 %v1318, 8
  %v1321 = extractelement <8 x i64> %v1305, i32 5
  %v1322 = mul i64 %v1321, 8
  %v1324 = extractelement <8 x i64> %v1305, i32 6
  %v1325 = mul i64 %v1324, 8
  %v1327 = extractelement <8 x i64> %v1305, i32 7
  %v1328 = mul i64 %v1327, 8
  br label %b454
b454:
  %v456 = load i64, ptr %v453
  %v457 = icmp sge i64 %v456, 4
  br i1 %v457, label %b455, label %b458
b458:
  %v459 = mul i64 %v456, 8
  %v460 = getelementptr i8, ptr %v16, i64 %v459
  %v468 = getelementptr i8, ptr %v460, i64 %v467
  %v471 = getelementptr i8, ptr %v460, i64 %v470
  %v474 = getelementptr i8, ptr %v460, i64 %v473
  %v477 = getelementptr i8, ptr %v460, i64 %v476
  %v480 = getelementptr i8, ptr %v460, i64 %v479
  %v483 = getelementptr i8, ptr %v460, i64 %v482
  %v486 = getelementptr i8, ptr %v460, i64 %v485
  %v489 = getelementptr i8, ptr %v460, i64 %v488
  %v490 = load i64, ptr %v468, align 1
  %v491 = load i64, ptr %v471, align 1
  %v492 = load i64, ptr %v474, align 1
  %v493 = load i64, ptr %v477, align 1
  %v494 = load i64, ptr %v480, align 1
  %v495 = load i64, ptr %v483, align 1
  %v496 = load i64, ptr %v486, align 1
  %v497 = load i64, ptr %v489, align 1
  %v498 = insertelement <8 x i64> poison, i64 %v490, i32 0
  %v499 = insertelement <8 x i64> %v498, i64 %v491, i32 1
  %v500 = insertelement <8 x i64> %v499, i64 %v492, i32 2
  %v501 = insertelement <8 x i64> %v500, i64 %v493, i32 3
  %v502 = insertelement <8 x i64> %v501, i64 %v494, i32 4
  %v503 = insertelement <8 x i64> %v502, i64 %v495, i32 5
  %v504 = insertelement <8 x i64> %v503, i64 %v496, i32 6
  %v505 = insertelement <8 x i64> %v504, i64 %v497, i32 7
  %v506 = icmp ult <8 x i64> %v505, splat (i64 4)
  %v509 = xor <8 x i1> %v506, splat (i1 -1)
  %v510 = bitcast <8 x i1> %v509 to i8
  %v511 = icmp ne i8 %v510, 0
  %v512 = xor i1 %v511, -1
  br i1 %v512, label %b513, label %b514, !prof !1
b513:
  store <8 x i64> %v505, ptr %v508
  br label %b507
b515:
  br label %b514
b514:
  %v516 = icmp slt <8 x i64> %v505, splat (i64 0)
  %v517 = add <8 x i64> %v505, splat (i64 4)
  %v518 = select <8 x i1> %v516, <8 x i64> %v517, <8 x i64> %v505
  %v519 = icmp sge <8 x i64> %v518, splat (i64 0)
  %v520 = icmp slt <8 x i64> %v518, splat (i64 4)
  %v521 = and <8 x i1> %v519, %v520
  %v522 = xor <8 x i1> %v521, splat (i1 -1)
  %v524 = bitcast <8 x i1> %v522 to i8
  %v525 = icmp ne i8 %v524, 0
  br i1 %v525, label %b526, label %b527
b526:
  %v528 = call i1 @thalweg_claim(i64 %a1, i64 %v31)
  br i1 %v528, label %b529, label %b530
b529:
  %v531 = shufflevector <8 x i1> %v522, <8 x i1> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v532 = shufflevector <8 x i1> %v522, <8 x i1> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v533 = or <4 x i1> %v531, %v532
  %v534 = shufflevector <4 x i1> %v533, <4 x i1> poison, <2 x i32> <i32 0, i32 2>
  %v535 = shufflevector <4 x i1> %v533, <4 x i1> poison, <2 x i32> <i32 1, i32 3>
  %v536 = or <2 x i1> %v534, %v535
  %v537 = extractelement <2 x i1> %v536, i32 0
  %v538 = shufflevector <8 x i64> %v505, <8 x i64> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %v539 = shufflevector <8 x i64> %v505, <8 x i64> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v540 = select <4 x i1> %v531, <4 x i64> %v538, <4 x i64> %v539
  %v541 = shufflevector <4 x i64> %v540, <4 x i64> poison, <2 x i32> <i32 0, i32 2>
  %v542 = shufflevector <4 x i64> %v540, <4 x i64> poison, <2 x i32> <i32 1, i32 3>
  %v543 = select <2 x i1> %v534, <2 x i64> %v541, <2 x i64> %v542
  %v544 = extractelement <2 x i64> %v543, i32 0
  %v545 = extractelement <2 x i64> %v543, i32 1
  %v546 = select i1 %v537, i64 %v544, i64 %v545
  store i64 %v546, ptr %v547
  store i64 4, ptr %v548
  store atomic i64 -7, ptr %v451 release, align 8
  br label %b530
b530:
  store i64 -7, ptr %v0
  br label %b2
b549:
  br label %b523
b550:
  br label %b527
b527:
  br label %b523
b523:
  store <8 x i64> %v518, ptr %v508
  br label %b507
b507:
  %v551 = load <8 x i64>, ptr %v508
  %v552 = mul i64 %v456, 16
  %v553 = getelementptr i8, ptr %v216, i64 %v552
  %v557 = getelementptr i8, ptr %v553, i64 %v556
  %v560 = getelementptr i8, ptr %v553, i64 %v559
  %v563 = getelementptr i8, ptr %v553, i64 %v562
  %v566 = getelementptr i8, ptr %v553, i64 %v565
  %v569 = getelementptr i8, ptr %v553, i64 %v568
  %v572 = getelementptr i8, ptr %v553, i64 %v571
  %v575 = getelementptr i8, ptr %v553, i64 %v574
  %v578 = getelementptr i8, ptr %v553, i64 %v577
  %v579 = load double, ptr %v557, align 1
  %v580 = load double, ptr %v560, align 1
  %v581 = load double, ptr %v563, align 1
  %v582 = load double, ptr %v566, align 1
  %v583 = load double, ptr %v569, align 1
  %v584 = load double, ptr %v572, align 1
  %v585 = load double, ptr %v575, align 1
  %v586 = load double, ptr %v578, align 1
  %v587 = insertelement <8 x double> poison, double %v579, i32 0
  %v588 = insertelement <8 x double> %v587, double %v580, i32 1
  %v589 = insertelement <8 x double> %v588, double %v581, i32 2
  %v590 = insertelement <8 x double> %v589, double %v582, i32 3
  %v591 = insertelement <8 x double> %v590, double %v583, i32 4
  %v592 = insertelement <8 x double> %v591, double %v584, i32 5
  %v593 = insertelement <8 x double> %v592, double %v585, i32 6
  %v594 = insertelement <8 x double> %v593, double %v586, i32 7
  %v595 = getelementptr i8, ptr %v553, i64 8
  %v596 = getelementptr i8, ptr %v595, i64 %v556
  %v597 = getelementptr i8, ptr %v595, i64 %v559
  %v598 = getelementptr i8, ptr %v595, i64 %v562
  %v599 = getelementptr i8, ptr %v595, i64 %v565
  %v600 = getelementptr i8, ptr %v595, i64 %v568
  %v601 = getelementptr i8, ptr %v595, i64 %v571
  %v602 = getelementptr i8, ptr %v595, i64 %v574
  %v603 = getelementptr i8, ptr %v595, i64 %v577
  %v604 = load double, ptr %v596, align 1
  %v605 = load double, ptr %v597, align 1
  %v606 = load double, ptr %v598, align 1
  %v607 = load double, ptr %v599, align 1
  %v608 = load double, ptr %v600, align 1
  %v609 = load double, ptr %v601, align 1
  %v610 = load double, ptr %v602, align 1
  %v611 = load double, ptr %v603, align 1
  %v612 = insertelement <8 x double> poison, double %v604, i32 0
  %v613 = insertelement <8 x double> %v612, double %v605, i32 1
  %v614 = insertelement <8 x double> %v613, double %v606, i32 2
  %v615 = insertelement <8 x double> %v614, double %v607, i32 3
  %v616 = insertelement <8 x double> %v615, double %v608, i32 4
  %v617 = insertelement <8 x double> %v616, double %v609, i32 5
  %v618 = insertelement <8 x double> %v617, double %v610, i32 6
  %v619 = insertelement <8 x double> %v618, double %v611, i32 7
  %v620 = mul i64 %v456, 144
  %v621 = getelementptr i8, ptr %v8, i64 %v620
  %v622 = getelementptr i8, ptr %v621, i64 96
  %v626 = getelementptr i8, ptr %v622, i64 %v625
  %v629 = getelementptr i8, ptr %v622, i64 %v628
  %v632 = getelementptr i8, ptr %v622, i64 %v631
  %v635 = getelementptr i8, ptr %v622, i64 %v634
  %v638 = getelementptr i8, ptr %v622, i64 %v637
  %v641 = getelementptr i8, ptr %v622, i64 %v640
  %v644 = getelementptr i8, ptr %v622, i64 %v643
  %v647 = getelementptr i8, ptr %v622, i64 %v646
  %v648 = load double, ptr %v626, align 1
  %v649 = load double, ptr %v629, align 1
  %v650 = load double, ptr %v632, align 1
  %v651 = load double, ptr %v635, align 1
  %v652 = load double, ptr %v638, align 1
  %v653 = load double, ptr %v641, align 1
  %v654 = load double, ptr %v644, align 1
  %v655 = load double, ptr %v647, align 1
  %v656 = insertelement <8 x double> poison, double %v648, i32 0
  %v657 = insertelement <8 x double> %v656, double %v649, i32 1
  %v658 = insertelement <8 x double> %v657, double %v650, i32 2
  %v659 = insertelement <8 x double> %v658, double %v651, i32 3
  %v660 = insertelement <8 x double> %v659, double %v652, i32 4
  %v661 = insertelement <8 x double> %v660, double %v653, i32 5
  %v662 = insertelement <8 x double> %v661, double %v654, i32 6
  %v663 = insertelement <8 x double> %v662, double %v655, i32 7
  %v664 = getelementptr i8, ptr %v621, i64 104
  %v665 = getelementptr i8, ptr %v664, i64 %v625
  %v666 = getelementptr i8, ptr %v664, i64 %v628
  %v667 = getelementptr i8, ptr %v664, i64 %v631
  %v668 = getelementptr i8, ptr %v664, i64 %v634
  %v669 = getelementptr i8, ptr %v664, i64 %v637
  %v670 = getelementptr i8, ptr %v664, i64 %v640
  %v671 = getelementptr i8, ptr %v664, i64 %v643
  %v672 = getelementptr i8, ptr %v664, i64 %v646
  %v673 = load double, ptr %v665, align 1
  %v674 = load double, ptr %v666, align 1
  %v675 = load double, ptr %v667, align 1
  %v676 = load double, ptr %v668, align 1
  %v677 = load double, ptr %v669, align 1
  %v678 = load double, ptr %v670, align 1
  %v679 = load double, ptr %v671, align 1
  %v680 = load double, ptr %v672, align 1
  %v681 = insertelement <8 x double> poison, double %v673, i32 0
  %v682 = insertelement <8 x double> %v681, double %v674, i32 1
  %v683 = insertelement <8 x double> %v682, double %v675, i32 2
  %v684 = insertelement <8 x double> %v683, double %v676, i32 3
  %v685 = insertelement <8 x double> %v684, double %v677, i32 4
  %v686 = insertelement <8 x double> %v685, double %v678, i32 5
  %v687 = insertelement <8 x double> %v686, double %v679, i32 6
  %v688 = insertelement <8 x double> %v687, double %v680, i32 7
  %v689 = getelementptr i8, ptr %v621, i64 48
  %v690 = getelementptr i8, ptr %v689, i64 %v625
  %v691 = getelementptr i8, ptr %v689, i64 %v628
  %v692 = getelementptr i8, ptr %v689, i64 %v631
  %v693 = getelementptr i8, ptr %v689, i64 %v634
  %v694 = getelementptr i8, ptr %v689, i64 %v637
  %v695 = getelementptr i8, ptr %v689, i64 %v640
  %v696 = getelementptr i8, ptr %v689, i64 %v643
  %v697 = getelementptr i8, ptr %v689, i64 %v646
  %v698 = load double, ptr %v690, align 1
  %v699 = load double, ptr %v691, align 1
  %v700 = load double, ptr %v692, align 1
  %v701 = load double, ptr %v693, align 1
  %v702 = load double, ptr %v694, align 1
  %v703 = load double, ptr %v695, align 1
  %v704 = load double, ptr %v696, align 1
  %v705 = load double, ptr %v697, align 1
  %v706 = insertelement <8 x double> poison, double %v698, i32 0
  %v707 = insertelement <8 x double> %v706, double %v699, i32 1
  %v708 = insertelement <8 x double> %v707, double %v700, i32 2
  %v709 = insertelement <8 x double> %v708, double %v701, i32 3
  %v710 = insertelement <8 x double> %v709, double %v702, i32 4
  %v711 = insertelement <8 x double> %v710, double %v703, i32 5
  %v712 = insertelement <8 x double> %v711, double %v704, i32 6
  %v713 = insertelement <8 x double> %v712, double %v705, i32 7
  %v714 = getelementptr i8, ptr %v621, i64 56
  %v715 = getelementptr i8, ptr %v714, i64 %v625
  %v716 = getelementptr i8, ptr %v714, i64 %v628
  %v717 = getelementptr i8, ptr %v714, i64 %v631
  %v718 = getelementptr i8, ptr %v714, i64 %v634
  %v719 = getelementptr i8, ptr %v714, i64 %v637
  %v720 = getelementptr i8, ptr %v714, i64 %v640
  %v721 = getelementptr i8, ptr %v714, i64 %v643
  %v722 = getelementptr i8, ptr %v714, i64 %v646
  %v723 = load double, ptr %v715, align 1
  %v724 = load double, ptr %v716, align 1
  %v725 = load double, ptr %v717, align 1
  %v726 = load double, ptr %v718, align 1
  %v727 = load double, ptr %v719, align 1
  %v728 = load double, ptr %v720, align 1
  %v729 = load double, ptr %v721, align 1
  %v730 = load double, ptr %v722, align 1
  %v731 = insertelement <8 x double> poison, double %v723, i32 0
  %v732 = insertelement <8 x double> %v731, double %v724, i32 1
  %v733 = insertelement <8 x double> %v732, double %v725, i32 2
  %v734 = insertelement <8 x double> %v733, double %v726, i32 3
  %v735 = insertelement <8 x double> %v734, double %v727, i32 4
  %v736 = insertelement <8 x double> %v735, double %v728, i32 5
  %v737 = insertelement <8 x double> %v736, double %v729, i32 6
  %v738 = insertelement <8 x double> %v737, double %v730, i32 7
  %v739 = getelementptr i8, ptr %v621, i64 %v625
  %v740 = getelementptr i8, ptr %v621, i64 %v628
  %v741 = getelementptr i8, ptr %v621, i64 %v631
  %v742 = getelementptr i8, ptr %v621, i64 %v634
  %v743 = getelementptr i8, ptr %v621, i64 %v637
  %v744 = getelementptr i8, ptr %v621, i64 %v640
  %v745 = getelementptr i8, ptr %v621, i64 %v643
  %v746 = getelementptr i8, ptr %v621, i64 %v646
  %v747 = load double, ptr %v739, align 1
  %v748 = load double, ptr %v740, align 1
  %v749 = load double, ptr %v741, align 1
  %v750 = load double, ptr %v742, align 1
  %v751 = load double, ptr %v743, align 1
  %v752 = load double, ptr %v744, align 1
  %v753 = load double, ptr %v745, align 1
  %v754 = load double, ptr %v746, align 1
  %v755 = insertelement <8 x double> poison, double %v747, i32 0
  %v756 = insertelement <8 x double> %v755, double %v748, i32 1
  %v757 = insertelement <8 x double> %v756, double %v749, i32 2
  %v758 = insertelement <8 x double> %v757, double %v750, i32 3
  %v759 = insertelement <8 x double> %v758, double %v751, i32 4
  %v760 = insertelement <8 x double> %v759, double %v752, i32 5
  %v761 = insertelement <8 x double> %v760, double %v753, i32 6
  %v762 = insertelement <8 x double> %v761, double %v754, i32 7
  %v763 = getelementptr i8, ptr %v621, i64 8
  %v764 = getelementptr i8, ptr %v763, i64 %v625
  %v765 = getelementptr i8, ptr %v763, i64 %v628
  %v766 = getelementptr i8, ptr %v763, i64 %v631
  %v767 = getelementptr i8, ptr %v763, i64 %v634
  %v768 = getelementptr i8, ptr %v763, i64 %v637
  %v769 = getelementptr i8, ptr %v763, i64 %v640
  %v770 = getelementptr i8, ptr %v763, i64 %v643
  %v771 = getelementptr i8, ptr %v763, i64 %v646
  %v772 = load double, ptr %v764, align 1
  %v773 = load double, ptr %v765, align 1
  %v774 = load double, ptr %v766, align 1
  %v775 = load double, ptr %v767, align 1
  %v776 = load double, ptr %v768, align 1
  %v777 = load double, ptr %v769, align 1
  %v778 = load double, ptr %v770, align 1
  %v779 = load double, ptr %v771, align 1
  %v780 = insertelement <8 x double> poison, double %v772, i32 0
  %v781 = insertelement <8 x double> %v780, double %v773, i32 1
  %v782 = insertelement <8 x double> %v781, double %v774, i32 2
  %v783 = insertelement <8 x double> %v782, double %v775, i32 3
  %v784 = insertelement <8 x double> %v783, double %v776, i32 4
  %v785 = insertelement <8 x double> %v784, double %v777, i32 5
  %v786 = insertelement <8 x double> %v785, double %v778, i32 6
  %v787 = insertelement <8 x double> %v786, double %v779, i32 7
  %v788 = getelementptr i8, ptr %v621, i64 112
  %v789 = getelementptr i8, ptr %v788, i64 %v625
  %v790 = getelementptr i8, ptr %v788, i64 %v628
  %v791 = getelementptr i8, ptr %v788, i64 %v631
  %v792 = getelementptr i8, ptr %v788, i64 %v634
  %v793 = getelementptr i8, ptr %v788, i64 %v637
  %v794 = getelementptr i8, ptr %v788, i64 %v640
  %v795 = getelementptr i8, ptr %v788, i64 %v643
  %v796 = getelementptr i8, ptr %v788, i64 %v646
  %v797 = load double, ptr %v789, align 1
  %v798 = load double, ptr %v790, align 1
  %v799 = load double, ptr %v791, align 1
  %v800 = load double, ptr %v792, align 1
  %v801 = load double, ptr %v793, align 1
  %v802 = load double, ptr %v794, align 1
  %v803 = load double, ptr %v795, align 1
  %v804 = load double, ptr %v796, align 1
  %v805 = insertelement <8 x double> poison, double %v797, i32 0
  %v806 = insertelement <8 x double> %v805, double %v798, i32 1
  %v807 = insertelement <8 x double> %v806, double %v799, i32 2
  %v808 = insertelement <8 x double> %v807, double %v800, i32 3
  %v809 = insertelement <8 x double> %v808, double %v801, i32 4
  %v810 = insertelement <8 x double> %v809, double %v802, i32 5
  %v811 = insertelement <8 x double> %v810, double %v803, i32 6
  %v812 = insertelement <8 x double> %v811, double %v804, i32 7
  %v813 = getelementptr i8, ptr %v621, i64 120
  %v814 = getelementptr i8, ptr %v813, i64 %v625
  %v815 = getelementptr i8, ptr %v813, i64 %v628
  %v816 = getelementptr i8, ptr %v813, i64 %v631
  %v817 = getelementptr i8, ptr %v813, i64 %v634
  %v818 = getelementptr i8, ptr %v813, i64 %v637
  %v819 = getelementptr i8, ptr %v813, i64 %v640
  %v820 = getelementptr i8, ptr %v813, i64 %v643
  %v821 = getelementptr i8, ptr %v813, i64 %v646
  %v822 = load double, ptr %v814, align 1
  %v823 = load double, ptr %v815, align 1
  %v824 = load double, ptr %v816, align 1
  %v825 = load double, ptr %v817, align 1
  %v826 = load double, ptr %v818, align 1
  %v827 = load double, ptr %v819, align 1
  %v828 = load double, ptr %v820, align 1
  %v829 = load double, ptr %v821, align 1
  %v830 = insertelement <8 x double> poison, double %v822, i32 0
  %v831 = insertelement <8 x double> %v830, double %v823, i32 1
  %v832 = insertelement <8 x double> %v831, double %v824, i32 2
  %v833 = insertelement <8 x double> %v832, double %v825, i32 3
  %v834 = insertelement <8 x double> %v833, double %v826, i32 4
  %v835 = insertelement <8 x double> %v834, double %v827, i32 5
  %v836 = insertelement <8 x double> %v835, double %v828, i32 6
  %v837 = insertelement <8 x double> %v836, double %v829, i32 7
  %v838 = getelementptr i8, ptr %v621, i64 64
  %v839 = getelementptr i8, ptr %v838, i64 %v625
  %v840 = getelementptr i8, ptr %v838, i64 %v628
  %v841 = getelementptr i8, ptr %v838, i64 %v631
  %v842 = getelementptr i8, ptr %v838, i64 %v634
  %v843 = getelementptr i8, ptr %v838, i64 %v637
  %v844 = getelementptr i8, ptr %v838, i64 %v640
  %v845 = getelementptr i8, ptr %v838, i64 %v643
  %v846 = getelementptr i8, ptr %v838, i64 %v646
  %v847 = load double, ptr %v839, align 1
  %v848 = load double, ptr %v840, align 1
  %v849 = load double, ptr %v841, align 1
  %v850 = load double, ptr %v842, align 1
  %v851 = load double, ptr %v843, align 1
  %v852 = load double, ptr %v844, align 1
  %v853 = load double, ptr %v845, align 1
  %v854 = load double, ptr %v846, align 1
  %v855 = insertelement <8 x double> poison, double %v847, i32 0
  %v856 = insertelement <8 x double> %v855, double %v848, i32 1
  %v857 = insertelement <8 x double> %v856, double %v849, i32 2
  %v858 = insertelement <8 x double> %v857, double %v850, i32 3
  %v859 = insertelement <8 x double> %v858, double %v851, i32 4
  %v860 = insertelement <8 x double> %v859, double %v852, i32 5
  %v861 = insertelement <8 x double> %v860, double %v853, i32 6
  %v862 = insertelement <8 x double> %v861, double %v854, i32 7
  %v863 = getelementptr i8, ptr %v621, i64 72
  %v864 = getelementptr i8, ptr %v863, i64 %v625
  %v865 = getelementptr i8, ptr %v863, i64 %v628
  %v866 = getelementptr i8, ptr %v863, i64 %v631
  %v867 = getelementptr i8, ptr %v863, i64 %v634
  %v868 = getelementptr i8, ptr %v863, i64 %v637
  %v869 = getelementptr i8, ptr %v863, i64 %v640
  %v870 = getelementptr i8, ptr %v863, i64 %v643
  %v871 = getelementptr i8, ptr %v863, i64 %v646
  %v872 = load double, ptr %v864, align 1
  %v873 = load double, ptr %v865, align 1
  %v874 = load double, ptr %v866, align 1
  %v875 = load double, ptr %v867, align 1
  %v876 = load double, ptr %v868, align 1
  %v877 = load double, ptr %v869, align 1
  %v878 = load double, ptr %v870, align 1
  %v879 = load double, ptr %v871, align 1
  %v880 = insertelement <8 x double> poison, double %v872, i32 0
  %v881 = insertelement <8 x double> %v880, double %v873, i32 1
  %v882 = insertelement <8 x double> %v881, double %v874, i32 2
  %v883 = insertelement <8 x double> %v882, double %v875, i32 3
  %v884 = insertelement <8 x double> %v883, double %v876, i32 4
  %v885 = insertelement <8 x double> %v884, double %v877, i32 5
  %v886 = insertelement <8 x double> %v885, double %v878, i32 6
  %v887 = insertelement <8 x double> %v886, double %v879, i32 7
  %v888 = getelementptr i8, ptr %v621, i64 16
  %v889 = getelementptr i8, ptr %v888, i64 %v625
  %v890 = getelementptr i8, ptr %v888, i64 %v628
  %v891 = getelementptr i8, ptr %v888, i64 %v631
  %v892 = getelementptr i8, ptr %v888, i64 %v634
  %v893 = getelementptr i8, ptr %v888, i64 %v637
  %v894 = getelementptr i8, ptr %v888, i64 %v640
  %v895 = getelementptr i8, ptr %v888, i64 %v643
  %v896 = getelementptr i8, ptr %v888, i64 %v646
  %v897 = load double, ptr %v889, align 1
  %v898 = load double, ptr %v890, align 1
  %v899 = load double, ptr %v891, align 1
  %v900 = load double, ptr %v892, align 1
  %v901 = load double, ptr %v893, align 1
  %v902 = load double, ptr %v894, align 1
  %v903 = load double, ptr %v895, align 1
  %v904 = load double, ptr %v896, align 1
  %v905 = insertelement <8 x double> poison, double %v897, i32 0
  %v906 = insertelement <8 x double> %v905, double %v898, i32 1
  %v907 = insertelement <8 x double> %v906, double %v899, i32 2
  %v908 = insertelement <8 x double> %v907, double %v900, i32 3
  %v909 = insertelement <8 x double> %v908, double %v901, i32 4
  %v910 = insertelement <8 x double> %v909, double %v902, i32 5
  %v911 = insertelement <8 x double> %v910, double %v903, i32 6
  %v912 = insertelement <8 x double> %v911, double %v904, i32 7
  %v913 = getelementptr i8, ptr %v621, i64 24
  %v914 = getelementptr i8, ptr %v913, i64 %v625
  %v915 = getelementptr i8, ptr %v913, i64 %v628
  %v916 = getelementptr i8, ptr %v913, i64 %v631
  %v917 = getelementptr i8, ptr %v913, i64 %v634
  %v918 = getelementptr i8, ptr %v913, i64 %v637
  %v919 = getelementptr i8, ptr %v913, i64 %v640
  %v920 = getelementptr i8, ptr %v913, i64 %v643
  %v921 = getelementptr i8, ptr %v913, i64 %v646
  %v922 = load double, ptr %v914, align 1
  %v923 = load double, ptr %v915, align 1
  %v924 = load double, ptr %v916, align 1
  %v925 = load double, ptr %v917, align 1
  %v926 = load double, ptr %v918, align 1
  %v927 = load double, ptr %v919, align 1
  %v928 = load double, ptr %v920, align 1
  %v929 = load double, ptr %v921, align 1
  %v930 = insertelement <8 x double> poison, double %v922, i32 0
  %v931 = insertelement <8 x double> %v930, double %v923, i32 1
  %v932 = insertelement <8 x double> %v931, double %v924, i32 2
  %v933 = insertelement <8 x double> %v932, double %v925, i32 3
  %v934 = insertelement <8 x double> %v933, double %v926, i32 4
  %v935 = insertelement <8 x double> %v934, double %v927, i32 5
  %v936 = insertelement <8 x double> %v935, double %v928, i32 6
  %v937 = insertelement <8 x double> %v936, double %v929, i32 7
  %v938 = getelementptr i8, ptr %v621, i64 128
  %v939 = getelementptr i8, ptr %v938, i64 %v625
  %v940 = getelementptr i8, ptr %v938, i64 %v628
  %v941 = getelementptr i8, ptr %v938, i64 %v631
  %v942 = getelementptr i8, ptr %v938, i64 %v634
  %v943 = getelementptr i8, ptr %v938, i64 %v637
  %v944 = getelementptr i8, ptr %v938, i64 %v640
  %v945 = getelementptr i8, ptr %v938, i64 %v643
  %v946 = getelementptr i8, ptr %v938, i64 %v646
  %v947 = load double, ptr %v939, align 1
  %v948 = load double, ptr %v940, align 1
  %v949 = load double, ptr %v941, align 1
  %v950 = load double, ptr %v942, align 1
  %v951 = load double, ptr %v943, align 1
  %v952 = load double, ptr %v944, align 1
  %v953 = load double, ptr %v945, align 1
  %v954 = load double, ptr %v946, align 1
  %v955 = insertelement <8 x double> poison, double %v947, i32 0
  %v956 = insertelement <8 x double> %v955, double %v948, i32 1
  %v957 = insertelement <8 x double> %v956, double %v949, i32 2
  %v958 = insertelement <8 x double> %v957, double %v950, i32 3
  %v959 = insertelement <8 x double> %v958, double %v951, i32 4
  %v960 = insertelement <8 x double> %v959, double %v952, i32 5
  %v961 = insertelement <8 x double> %v960, double %v953, i32 6
  %v962 = insertelement <8 x double> %v961, double %v954, i32 7
  %v963 = getelementptr i8, ptr %v621, i64 136
  %v964 = getelementptr i8, ptr %v963, i64 %v625
  %v965 = getelementptr i8, ptr %v963, i64 %v628
  %v966 = getelementptr i8, ptr %v963, i64 %v631
  %v967 = getelementptr i8, ptr %v963, i64 %v634
  %v968 = getelementptr i8, ptr %v963, i64 %v637
  %v969 = getelementptr i8, ptr %v963, i64 %v640
  %v970 = getelementptr i8, ptr %v963, i64 %v643
  %v971 = getelementptr i8, ptr %v963, i64 %v646
  %v972 = load double, ptr %v964, align 1
  %v973 = load double, ptr %v965, align 1
  %v974 = load double, ptr %v966, align 1
  %v975 = load double, ptr %v967, align 1
  %v976 = load double, ptr %v968, align 1
  %v977 = load double, ptr %v969, align 1
  %v978 = load double, ptr %v970, align 1
  %v979 = load double, ptr %v971, align 1
  %v980 = insertelement <8 x double> poison, double %v972, i32 0
  %v981 = insertelement <8 x double> %v980, double %v973, i32 1
  %v982 = insertelement <8 x double> %v981, double %v974, i32 2
  %v983 = insertelement <8 x double> %v982, double %v975, i32 3
  %v984 = insertelement <8 x double> %v983, double %v976, i32 4
  %v985 = insertelement <8 x double> %v984, double %v977, i32 5
  %v986 = insertelement <8 x double> %v985, double %v978, i32 6
  %v987 = insertelement <8 x double> %v986, double %v979, i32 7
  %v988 = getelementptr i8, ptr %v621, i64 80
  %v989 = getelementptr i8, ptr %v988, i64 %v625
  %v990 = getelementptr i8, ptr %v988, i64 %v628
  %v991 = getelementptr i8, ptr %v988, i64 %v631
  %v992 = getelementptr i8, ptr %v988, i64 %v634
  %v993 = getelementptr i8, ptr %v988, i64 %v637
  %v994 = getelementptr i8, ptr %v988, i64 %v640
  %v995 = getelementptr i8, ptr %v988, i64 %v643
  %v996 = getelementptr i8, ptr %v988, i64 %v646
  %v997 = load double, ptr %v989, align 1
  %v998 = load double, ptr %v990, align 1
  %v999 = load double, ptr %v991, align 1
  %v1000 = load double, ptr %v992, align 1
  %v1001 = load double, ptr %v993, align 1
  %v1002 = load double, ptr %v994, align 1
  %v1003 = load double, ptr %v995, align 1
  %v1004 = load double, ptr %v996, align 1
  %v1005 = insertelement <8 x double> poison, double %v997, i32 0
  %v1006 = insertelement <8 x double> %v1005, double %v998, i32 1
  %v1007 = insertelement <8 x double> %v1006, double %v999, i32 2
  %v1008 = insertelement <8 x double> %v1007, double %v1000, i32 3
  %v1009 = insertelement <8 x double> %v1008, double %v1001, i32 4
  %v1010 = insertelement <8 x double> %v1009, double %v1002, i32 5
  %v1011 = insertelement <8 x double> %v1010, double %v1003, i32 6
  %v1012 = insertelement <8 x double> %v1011, double %v1004, i32 7
  %v1013 = getelementptr i8, ptr %v621, i64 88
  %v1014 = getelementptr i8, ptr %v1013, i64 %v625
  %v1015 = getelementptr i8, ptr %v1013, i64 %v628
  %v1016 = getelementptr i8, ptr %v1013, i64 %v631
  %v1017 = getelementptr i8, ptr %v1013, i64 %v634
  %v1018 = getelementptr i8, ptr %v1013, i64 %v637
  %v1019 = getelementptr i8, ptr %v1013, i64 %v640
  %v1020 = getelementptr i8, ptr %v1013, i64 %v643
  %v1021 = getelementptr i8, ptr %v1013, i64 %v646
  %v1022 = load double, ptr %v1014, align 1
  %v1023 = load double, ptr %v1015, align 1
  %v1024 = load double, ptr %v1016, align 1
  %v1025 = load double, ptr %v1017, align 1
  %v1026 = load double, ptr %v1018, align 1
  %v1027 = load double, ptr %v1019, align 1
  %v1028 = load double, ptr %v1020, align 1
  %v1029 = load double, ptr %v1021, align 1
  %v1030 = insertelement <8 x double> poison, double %v1022, i32 0
  %v1031 = insertelement <8 x double> %v1030, double %v1023, i32 1
  %v1032 = insertelement <8 x double> %v1031, double %v1024, i32 2
  %v1033 = insertelement <8 x double> %v1032, double %v1025, i32 3
  %v1034 = insertelement <8 x double> %v1033, double %v1026, i32 4
  %v1035 = insertelement <8 x double> %v1034, double %v1027, i32 5
  %v1036 = insertelement <8 x double> %v1035, double %v1028, i32 6
  %v1037 = insertelement <8 x double> %v1036, double %v1029, i32 7
  %v1038 = getelementptr i8, ptr %v621, i64 32
  %v1039 = getelementptr i8, ptr %v1038, i64 %v625
  %v1040 = getelementptr i8, ptr %v1038, i64 %v628
  %v1041 = getelementptr i8, ptr %v1038, i64 %v631
  %v1042 = getelementptr i8, ptr %v1038, i64 %v634
  %v1043 = getelementptr i8, ptr %v1038, i64 %v637
  %v1044 = getelementptr i8, ptr %v1038, i64 %v640
  %v1045 = getelementptr i8, ptr %v1038, i64 %v643
  %v1046 = getelementptr i8, ptr %v1038, i64 %v646
  %v1047 = load double, ptr %v1039, align 1
  %v1048 = load double, ptr %v1040, align 1
  %v1049 = load double, ptr %v1041, align 1
  %v1050 = load double, ptr %v1042, align 1
  %v1051 = load double, ptr %v1043, align 1
  %v1052 = load double, ptr %v1044, align 1
  %v1053 = load double, ptr %v1045, align 1
  %v1054 = load double, ptr %v1046, align 1
  %v1055 = insertelement <8 x double> poison, double %v1047, i32 0
  %v1056 = insertelement <8 x double> %v1055, double %v1048, i32 1
  %v1057 = insertelement <8 x double> %v1056, double %v1049, i32 2
  %v1058 = insertelement <8 x double> %v1057, double %v1050, i32 3
  %v1059 = insertelement <8 x double> %v1058, double %v1051, i32 4
  %v1060 = insertelement <8 x double> %v1059, double %v1052, i32 5
  %v1061 = insertelement <8 x double> %v1060, double %v1053, i32 6
  %v1062 = insertelement <8 x double> %v1061, double %v1054, i32 7
  %v1063 = getelementptr i8, ptr %v621, i64 40
  %v1064 = getelementptr i8, ptr %v1063, i64 %v625
  %v1065 = getelementptr i8, ptr %v1063, i64 %v628
  %v1066 = getelementptr i8, ptr %v1063, i64 %v631
  %v1067 = getelementptr i8, ptr %v1063, i64 %v634
  %v1068 = getelementptr i8, ptr %v1063, i64 %v637
  %v1069 = getelementptr i8, ptr %v1063, i64 %v640
  %v1070 = getelementptr i8, ptr %v1063, i64 %v643
  %v1071 = getelementptr i8, ptr %v1063, i64 %v646
  %v1072 = load double, ptr %v1064, align 1
  %v1073 = load double, ptr %v1065, align 1
  %v1074 = load double, ptr %v1066, align 1
  %v1075 = load double, ptr %v1067, align 1
  %v1076 = load double, ptr %v1068, align 1
  %v1077 = load double, ptr %v1069, align 1
  %v1078 = load double, ptr %v1070, align 1
  %v1079 = load double, ptr %v1071, align 1
  %v1080 = insertelement <8 x double> poison, double %v1072, i32 0
  %v1081 = insertelement <8 x double> %v1080, double %v1073, i32 1
  %v1082 = insertelement <8 x double> %v1081, double %v1074, i32 2
  %v1083 = insertelement <8 x double> %v1082, double %v1075, i32 3
  %v1084 = insertelement <8 x double> %v1083, double %v1076, i32 4
  %v1085 = insertelement <8 x double> %v1084, double %v1077, i32 5
  %v1086 = insertelement <8 x double> %v1085, double %v1078, i32 6
  %v1087 = insertelement <8 x double> %v1086, double %v1079, i32 7
  store i64 0, ptr %v1088
  %v1097 = mul <8 x i64> %v551, splat (i64 18)
  %v1098 = extractelement <8 x i64> %v1097, i32 0
  %v1099 = mul i64 %v1098, 8
  %v1101 = extractelement <8 x i64> %v1097, i32 1
  %v1102 = mul i64 %v1101, 8
  %v1104 = extractelement <8 x i64> %v1097, i32 2
  %v1105 = mul i64 %v1104, 8
  %v1107 = extractelement <8 x i64> %v1097, i32 3
  %v1108 = mul i64 %v1107, 8
  %v1110 = extractelement <8 x i64> %v1097, i32 4
  %v1111 = mul i64 %v1110, 8
  %v1113 = extractelement <8 x i64> %v1097, i32 5
  %v1114 = mul i64 %v1113, 8
  %v1116 = extractelement <8 x i64> %v1097, i32 6
  %v1117 = mul i64 %v1116, 8
  %v1119 = extractelement <8 x i64> %v1097, i32 7
  %v1120 = mul i64 %v1119, 8
  %v1371 = fmul <8 x double> %v663, %v594
  %v1372 = fmul <8 x double> %v688, %v619
  %v1373 = fsub <8 x double> %v1371, %v1372
  %v1374 = fmul <8 x double> %v713, %v594
  %v1375 = fmul <8 x double> %v738, %v619
  %v1376 = fsub <8 x double> %v1374, %v1375
  %v1377 = fmul <8 x double> %v762, %v594
  %v1378 = fmul <8 x double> %v787, %v619
  %v1379 = fsub <8 x double> %v1377, %v1378
  %v1383 = fmul <8 x double> %v663, %v619
  %v1384 = fmul <8 x double> %v688, %v594
  %v1385 = fadd <8 x double> %v1383, %v1384
  %v1386 = fmul <8 x double> %v713, %v619
  %v1387 = fmul <8 x double> %v738, %v594
  %v1388 = fadd <8 x double> %v1386, %v1387
  %v1389 = fmul <8 x double> %v762, %v619
  %v1390 = fmul <8 x double> %v787, %v594
  %v1391 = fadd <8 x double> %v1389, %v1390
  %v1471 = fmul <8 x double> %v812, %v594
  %v1472 = fmul <8 x double> %v837, %v619
  %v1473 = fsub <8 x double> %v1471, %v1472
  %v1474 = fmul <8 x double> %v862, %v594
  %v1475 = fmul <8 x double> %v887, %v619
  %v1476 = fsub <8 x double> %v1474, %v1475
  %v1477 = fmul <8 x double> %v912, %v594
  %v1478 = fmul <8 x double> %v937, %v619
  %v1479 = fsub <8 x double> %v1477, %v1478
  %v1483 = fmul <8 x double> %v812, %v619
  %v1484 = fmul <8 x double> %v837, %v594
  %v1485 = fadd <8 x double> %v1483, %v1484
  %v1486 = fmul <8 x double> %v862, %v619
  %v1487 = fmul <8 x double> %v887, %v594
  %v1488 = fadd <8 x double> %v1486, %v1487
  %v1489 = fmul <8 x double> %v912, %v619
  %v1490 = fmul <8 x double> %v937, %v594
  %v1491 = fadd <8 x double> %v1489, %v1490
  %v1571 = fmul <8 x double> %v962, %v594
  %v1572 = fmul <8 x double> %v987, %v619
  %v1573 = fsub <8 x double> %v1571, %v1572
  %v1574 = fmul <8 x double> %v1012, %v594
  %v1575 = fmul <8 x double> %v1037, %v619
  %v1576 = fsub <8 x double> %v1574, %v1575
  %v1577 = fmul <8 x double> %v1062, %v594
  %v1578 = fmul <8 x double> %v1087, %v619
  %v1579 = fsub <8 x double> %v1577, %v1578
  %v1583 = fmul <8 x double> %v962, %v619
  %v1584 = fmul <8 x double> %v987, %v594
  %v1585 = fadd <8 x double> %v1583, %v1584
  %v1586 = fmul <8 x double> %v1012, %v619
  %v1587 = fmul <8 x double> %v1037, %v594
  %v1588 = fadd <8 x double> %v1586, %v1587
  %v1589 = fmul <8 x double> %v1062, %v619
  %v1590 = fmul <8 x double> %v1087, %v594
  %v1591 = fadd <8 x double> %v1589, %v1590
  br label %b1089
b1089:
  %v1091 = load i64, ptr %v1088
  %v1092 = icmp sge i64 %v1091, 3
  br i1 %v1092, label %b1090, label %b1093
b1093:
  %v1094 = mul i64 %v1091, 48
  %v1095 = getelementptr i8, ptr %v272, i64 %v1094
  %v1096 = getelementptr i8, ptr %v1095, i64 32
  %v1100 = getelementptr i8, ptr %v1096, i64 %v1099
  %v1103 = getelementptr i8, ptr %v1096, i64 %v1102
  %v1106 = getelementptr i8, ptr %v1096, i64 %v1105
  %v1109 = getelementptr i8, ptr %v1096, i64 %v1108
  %v1112 = getelementptr i8, ptr %v1096, i64 %v1111
  %v1115 = getelementptr i8, ptr %v1096, i64 %v1114
  %v1118 = getelementptr i8, ptr %v1096, i64 %v1117
  %v1121 = getelementptr i8, ptr %v1096, i64 %v1120
  %v1122 = load double, ptr %v1100, align 1
  %v1123 = load double, ptr %v1103, align 1
  %v1124 = load double, ptr %v1106, align 1
  %v1125 = load double, ptr %v1109, align 1
  %v1126 = load double, ptr %v1112, align 1
  %v1127 = load double, ptr %v1115, align 1
  %v1128 = load double, ptr %v1118, align 1
  %v1129 = load double, ptr %v1121, align 1
  %v1130 = insertelement <8 x double> poison, double %v1122, i32 0
  %v1131 = insertelement <8 x double> %v1130, double %v1123, i32 1
  %v1132 = insertelement <8 x double> %v1131, double %v1124, i32 2
  %v1133 = insertelement <8 x double> %v1132, double %v1125, i32 3
  %v1134 = insertelement <8 x double> %v1133, double %v1126, i32 4
  %v1135 = insertelement <8 x double> %v1134, double %v1127, i32 5
  %v1136 = insertelement <8 x double> %v1135, double %v1128, i32 6
  %v1137 = insertelement <8 x double> %v1136, double %v1129, i32 7
  %v1138 = getelementptr i8, ptr %v1095, i64 40
  %v1139 = getelementptr i8, ptr %v1138, i64 %v1099
  %v1140 = getelementptr i8, ptr %v1138, i64 %v1102
  %v1141 = getelementptr i8, ptr %v1138, i64 %v1105
  %v1142 = getelementptr i8, ptr %v1138, i64 %v1108
  %v1143 = getelementptr i8, ptr %v1138, i64 %v1111
  %v1144 = getelementptr i8, ptr %v1138, i64 %v1114
  %v1145 = getelementptr i8, ptr %v1138, i64 %v1117
  %v1146 = getelementptr i8, ptr %v1138, i64 %v1120
  %v1147 = load double, ptr %v1139, align 1
  %v1148 = load double, ptr %v1140, align 1
  %v1149 = load double, ptr %v1141, align 1
  %v1150 = load double, ptr %v1142, align 1
  %v1151 = load double, ptr %v1143, align 1
  %v1152 = load double, ptr %v1144, align 1
  %v1153 = load double, ptr %v1145, align 1
  %v1154 = load double, ptr %v1146, align 1
  %v1155 = insertelement <8 x double> poison, double %v1147, i32 0
  %v1156 = insertelement <8 x double> %v1155, double %v1148, i32 1
  %v1157 = insertelement <8 x double> %v1156, double %v1149, i32 2
  %v1158 = insertelement <8 x double> %v1157, double %v1150, i32 3
  %v1159 = insertelement <8 x double> %v1158, double %v1151, i32 4
  %v1160 = insertelement <8 x double> %v1159, double %v1152, i32 5
  %v1161 = insertelement <8 x double> %v1160, double %v1153, i32 6
  %v1162 = insertelement <8 x double> %v1161, double %v1154, i32 7
  %v1163 = getelementptr i8, ptr %v1095, i64 16
  %v1164 = getelementptr i8, ptr %v1163, i64 %v1099
  %v1165 = getelementptr i8, ptr %v1163, i64 %v1102
  %v1166 = getelementptr i8, ptr %v1163, i64 %v1105
  %v1167 = getelementptr i8, ptr %v1163, i64 %v1108
  %v1168 = getelementptr i8, ptr %v1163, i64 %v1111
  %v1169 = getelementptr i8, ptr %v1163, i64 %v1114
  %v1170 = getelementptr i8, ptr %v1163, i64 %v1117
  %v1171 = getelementptr i8, ptr %v1163, i64 %v1120
  %v1172 = load double, ptr %v1164, align 1
  %v1173 = load double, ptr %v1165, align 1
  %v1174 = load double, ptr %v1166, align 1
  %v1175 = load double, ptr %v1167, align 1
  %v1176 = load double, ptr %v1168, align 1
  %v1177 = load double, ptr %v1169, align 1
  %v1178 = load double, ptr %v1170, align 1
  %v1179 = load double, ptr %v1171, align 1
  %v1180 = insertelement <8 x double> poison, double %v1172, i32 0
  %v1181 = insertelement <8 x double> %v1180, double %v1173, i32 1
  %v1182 = insertelement <8 x double> %v1181, double %v1174, i32 2
  %v1183 = insertelement <8 x double> %v1182, double %v1175, i32 3
  %v1184 = insertelement <8 x double> %v1183, double %v1176, i32 4
  %v1185 = insertelement <8 x double> %v1184, double %v1177, i32 5
  %v1186 = insertelement <8 x double> %v1185, double %v1178, i32 6
  %v1187 = insertelement <8 x double> %v1186, double %v1179, i32 7
  %v1188 = getelementptr i8, ptr %v1095, i64 24
  %v1189 = getelementptr i8, ptr %v1188, i64 %v1099
  %v1190 = getelementptr i8, ptr %v1188, i64 %v1102
  %v1191 = getelementptr i8, ptr %v1188, i64 %v1105
  %v1192 = getelementptr i8, ptr %v1188, i64 %v1108
  %v1193 = getelementptr i8, ptr %v1188, i64 %v1111
  %v1194 = getelementptr i8, ptr %v1188, i64 %v1114
  %v1195 = getelementptr i8, ptr %v1188, i64 %v1117
  %v1196 = getelementptr i8, ptr %v1188, i64 %v1120
  %v1197 = load double, ptr %v1189, align 1
  %v1198 = load double, ptr %v1190, align 1
  %v1199 = load double, ptr %v1191, align 1
  %v1200 = load double, ptr %v1192, align 1
  %v1201 = load double, ptr %v1193, align 1
  %v1202 = load double, ptr %v1194, align 1
  %v1203 = load double, ptr %v1195, align 1
  %v1204 = load double, ptr %v1196, align 1
  %v1205 = insertelement <8 x double> poison, double %v1197, i32 0
  %v1206 = insertelement <8 x double> %v1205, double %v1198, i32 1
  %v1207 = insertelement <8 x double> %v1206, double %v1199, i32 2
  %v1208 = insertelement <8 x double> %v1207, double %v1200, i32 3
  %v1209 = insertelement <8 x double> %v1208, double %v1201, i32 4
  %v1210 = insertelement <8 x double> %v1209, double %v1202, i32 5
  %v1211 = insertelement <8 x double> %v1210, double %v1203, i32 6
  %v1212 = insertelement <8 x double> %v1211, double %v1204, i32 7
  %v1213 = getelementptr i8, ptr %v1095, i64 %v1099
  %v1214 = getelementptr i8, ptr %v1095, i64 %v1102
  %v1215 = getelementptr i8, ptr %v1095, i64 %v1105
  %v1216 = getelementptr i8, ptr %v1095, i64 %v1108
  %v1217 = getelementptr i8, ptr %v1095, i64 %v1111
  %v1218 = getelementptr i8, ptr %v1095, i64 %v1114
  %v1219 = getelementptr i8, ptr %v1095, i64 %v1117
  %v1220 = getelementptr i8, ptr %v1095, i64 %v1120
  %v1221 = load double, ptr %v1213, align 1
  %v1222 = load double, ptr %v1214, align 1
  %v1223 = load double, ptr %v1215, align 1
  %v1224 = load double, ptr %v1216, align 1
  %v1225 = load double, ptr %v1217, align 1
  %v1226 = load double, ptr %v1218, align 1
  %v1227 = load double, ptr %v1219, align 1
  %v1228 = load double, ptr %v1220, align 1
  %v1229 = insertelement <8 x double> poison, double %v1221, i32 0
  %v1230 = insertelement <8 x double> %v1229, double %v1222, i32 1
  %v1231 = insertelement <8 x double> %v1230, double %v1223, i32 2
  %v1232 = insertelement <8 x double> %v1231, double %v1224, i32 3
  %v1233 = insertelement <8 x double> %v1232, double %v1225, i32 4
  %v1234 = insertelement <8 x double> %v1233, double %v1226, i32 5
  %v1235 = insertelement <8 x double> %v1234, double %v1227, i32 6
  %v1236 = insertelement <8 x double> %v1235, double %v1228, i32 7
  %v1237 = getelementptr i8, ptr %v1095, i64 8
  %v1238 = getelementptr i8, ptr %v1237, i64 %v1099
  %v1239 = getelementptr i8, ptr %v1237, i64 %v1102
  %v1240 = getelementptr i8, ptr %v1237, i64 %v1105
  %v1241 = getelementptr i8, ptr %v1237, i64 %v1108
  %v1242 = getelementptr i8, ptr %v1237, i64 %v1111
  %v1243 = getelementptr i8, ptr %v1237, i64 %v1114
  %v1244 = getelementptr i8, ptr %v1237, i64 %v1117
  %v1245 = getelementptr i8, ptr %v1237, i64 %v1120
  %v1246 = load double, ptr %v1238, align 1
  %v1247 = load double, ptr %v1239, align 1
  %v1248 = load double, ptr %v1240, align 1
  %v1249 = load double, ptr %v1241, align 1
  %v1250 = load double, ptr %v1242, align 1
  %v1251 = load double, ptr %v1243, align 1
  %v1252 = load double, ptr %v1244, align 1
  %v1253 = load double, ptr %v1245, align 1
  %v1254 = insertelement <8 x double> poison, double %v1246, i32 0
  %v1255 = insertelement <8 x double> %v1254, double %v1247, i32 1
  %v1256 = insertelement <8 x double> %v1255, double %v1248, i32 2
  %v1257 = insertelement <8 x double> %v1256, double %v1249, i32 3
  %v1258 = insertelement <8 x double> %v1257, double %v1250, i32 4
  %v1259 = insertelement <8 x double> %v1258, double %v1251, i32 5
  %v1260 = insertelement <8 x double> %v1259, double %v1252, i32 6
  %v1261 = insertelement <8 x double> %v1260, double %v1253, i32 7
  %v1262 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1236, <8 x double> %v762, <8 x double> splat (double 0x0000000000000000))
  %v1263 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1187, <8 x double> %v713, <8 x double> %v1262)
  %v1264 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1137, <8 x double> %v663, <8 x double> %v1263)
  %v1265 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1261, <8 x double> %v787, <8 x double> splat (double 0x0000000000000000))
  %v1266 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1212, <8 x double> %v738, <8 x double> %v1265)
  %v1267 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1162, <8 x double> %v688, <8 x double> %v1266)
  %v1268 = fsub <8 x double> %v1264, %v1267
  %v1269 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1236, <8 x double> %v787, <8 x double> splat (double 0x0000000000000000))
  %v1270 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1187, <8 x double> %v738, <8 x double> %v1269)
  %v1271 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1137, <8 x double> %v688, <8 x double> %v1270)
  %v1272 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1261, <8 x double> %v762, <8 x double> splat (double 0x0000000000000000))
  %v1273 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1212, <8 x double> %v713, <8 x double> %v1272)
  %v1274 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1162, <8 x double> %v663, <8 x double> %v1273)
  %v1275 = fadd <8 x double> %v1271, %v1274
  %v1276 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1236, <8 x double> %v912, <8 x double> splat (double 0x0000000000000000))
  %v1277 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1187, <8 x double> %v862, <8 x double> %v1276)
  %v1278 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1137, <8 x double> %v812, <8 x double> %v1277)
  %v1279 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1261, <8 x double> %v937, <8 x double> splat (double 0x0000000000000000))
  %v1280 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1212, <8 x double> %v887, <8 x double> %v1279)
  %v1281 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1162, <8 x double> %v837, <8 x double> %v1280)
  %v1282 = fsub <8 x double> %v1278, %v1281
  %v1283 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1236, <8 x double> %v937, <8 x double> splat (double 0x0000000000000000))
  %v1284 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1187, <8 x double> %v887, <8 x double> %v1283)
  %v1285 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1137, <8 x double> %v837, <8 x double> %v1284)
  %v1286 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1261, <8 x double> %v912, <8 x double> splat (double 0x0000000000000000))
  %v1287 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1212, <8 x double> %v862, <8 x double> %v1286)
  %v1288 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1162, <8 x double> %v812, <8 x double> %v1287)
  %v1289 = fadd <8 x double> %v1285, %v1288
  %v1290 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1236, <8 x double> %v1062, <8 x double> splat (double 0x0000000000000000))
  %v1291 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1187, <8 x double> %v1012, <8 x double> %v1290)
  %v1292 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1137, <8 x double> %v962, <8 x double> %v1291)
  %v1293 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1261, <8 x double> %v1087, <8 x double> splat (double 0x0000000000000000))
  %v1294 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1212, <8 x double> %v1037, <8 x double> %v1293)
  %v1295 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1162, <8 x double> %v987, <8 x double> %v1294)
  %v1296 = fsub <8 x double> %v1292, %v1295
  %v1297 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1236, <8 x double> %v1087, <8 x double> splat (double 0x0000000000000000))
  %v1298 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1187, <8 x double> %v1037, <8 x double> %v1297)
  %v1299 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1137, <8 x double> %v987, <8 x double> %v1298)
  %v1300 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1261, <8 x double> %v1062, <8 x double> splat (double 0x0000000000000000))
  %v1301 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1212, <8 x double> %v1012, <8 x double> %v1300)
  %v1302 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1162, <8 x double> %v962, <8 x double> %v1301)
  %v1303 = fadd <8 x double> %v1299, %v1302
  %v1304 = getelementptr i8, ptr %v329, i64 %v1094
  %v1308 = getelementptr i8, ptr %v1304, i64 %v1307
  %v1311 = getelementptr i8, ptr %v1304, i64 %v1310
  %v1314 = getelementptr i8, ptr %v1304, i64 %v1313
  %v1317 = getelementptr i8, ptr %v1304, i64 %v1316
  %v1320 = getelementptr i8, ptr %v1304, i64 %v1319
  %v1323 = getelementptr i8, ptr %v1304, i64 %v1322
  %v1326 = getelementptr i8, ptr %v1304, i64 %v1325
  %v1329 = getelementptr i8, ptr %v1304, i64 %v1328
  %v1330 = load double, ptr %v1308, align 1
  %v1331 = load double, ptr %v1311, align 1
  %v1332 = load double, ptr %v1314, align 1
  %v1333 = load double, ptr %v1317, align 1
  %v1334 = load double, ptr %v1320, align 1
  %v1335 = load double, ptr %v1323, align 1
  %v1336 = load double, ptr %v1326, align 1
  %v1337 = load double, ptr %v1329, align 1
  %v1338 = insertelement <8 x double> poison, double %v1330, i32 0
  %v1339 = insertelement <8 x double> %v1338, double %v1331, i32 1
  %v1340 = insertelement <8 x double> %v1339, double %v1332, i32 2
  %v1341 = insertelement <8 x double> %v1340, double %v1333, i32 3
  %v1342 = insertelement <8 x double> %v1341, double %v1334, i32 4
  %v1343 = insertelement <8 x double> %v1342, double %v1335, i32 5
  %v1344 = insertelement <8 x double> %v1343, double %v1336, i32 6
  %v1345 = insertelement <8 x double> %v1344, double %v1337, i32 7
  %v1346 = getelementptr i8, ptr %v1304, i64 8
  %v1347 = getelementptr i8, ptr %v1346, i64 %v1307
  %v1348 = getelementptr i8, ptr %v1346, i64 %v1310
  %v1349 = getelementptr i8, ptr %v1346, i64 %v1313
  %v1350 = getelementptr i8, ptr %v1346, i64 %v1316
  %v1351 = getelementptr i8, ptr %v1346, i64 %v1319
  %v1352 = getelementptr i8, ptr %v1346, i64 %v1322
  %v1353 = getelementptr i8, ptr %v1346, i64 %v1325
  %v1354 = getelementptr i8, ptr %v1346, i64 %v1328
  %v1355 = load double, ptr %v1347, align 1
  %v1356 = load double, ptr %v1348, align 1
  %v1357 = load double, ptr %v1349, align 1
  %v1358 = load double, ptr %v1350, align 1
  %v1359 = load double, ptr %v1351, align 1
  %v1360 = load double, ptr %v1352, align 1
  %v1361 = load double, ptr %v1353, align 1
  %v1362 = load double, ptr %v1354, align 1
  %v1363 = insertelement <8 x double> poison, double %v1355, i32 0
  %v1364 = insertelement <8 x double> %v1363, double %v1356, i32 1
  %v1365 = insertelement <8 x double> %v1364, double %v1357, i32 2
  %v1366 = insertelement <8 x double> %v1365, double %v1358, i32 3
  %v1367 = insertelement <8 x double> %v1366, double %v1359, i32 4
  %v1368 = insertelement <8 x double> %v1367, double %v1360, i32 5
  %v1369 = insertelement <8 x double> %v1368, double %v1361, i32 6
  %v1370 = insertelement <8 x double> %v1369, double %v1362, i32 7
  %v1380 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1268, <8 x double> %v1379, <8 x double> splat (double 0x0000000000000000))
  %v1381 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1282, <8 x double> %v1376, <8 x double> %v1380)
  %v1382 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1296, <8 x double> %v1373, <8 x double> %v1381)
  %v1392 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1275, <8 x double> %v1391, <8 x double> splat (double 0x0000000000000000))
  %v1393 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1289, <8 x double> %v1388, <8 x double> %v1392)
  %v1394 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1303, <8 x double> %v1385, <8 x double> %v1393)
  %v1395 = fsub <8 x double> %v1382, %v1394
  %v1396 = fadd <8 x double> %v1345, %v1395
  %v1397 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1268, <8 x double> %v1391, <8 x double> splat (double 0x0000000000000000))
  %v1398 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1282, <8 x double> %v1388, <8 x double> %v1397)
  %v1399 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1296, <8 x double> %v1385, <8 x double> %v1398)
  %v1400 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1275, <8 x double> %v1379, <8 x double> splat (double 0x0000000000000000))
  %v1401 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1289, <8 x double> %v1376, <8 x double> %v1400)
  %v1402 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1303, <8 x double> %v1373, <8 x double> %v1401)
  %v1403 = fadd <8 x double> %v1399, %v1402
  %v1404 = fadd <8 x double> %v1370, %v1403
  %v1405 = extractelement <8 x double> %v1396, i32 0
  store double %v1405, ptr %v1308, align 1
  %v1406 = extractelement <8 x double> %v1396, i32 1
  store double %v1406, ptr %v1311, align 1
  %v1407 = extractelement <8 x double> %v1396, i32 2
  store double %v1407, ptr %v1314, align 1
  %v1408 = extractelement <8 x double> %v1396, i32 3
  store double %v1408, ptr %v1317, align 1
  %v1409 = extractelement <8 x double> %v1396, i32 4
  store double %v1409, ptr %v1320, align 1
  %v1410 = extractelement <8 x double> %v1396, i32 5
  store double %v1410, ptr %v1323, align 1
  %v1411 = extractelement <8 x double> %v1396, i32 6
  store double %v1411, ptr %v1326, align 1
  %v1412 = extractelement <8 x double> %v1396, i32 7
  store double %v1412, ptr %v1329, align 1
  %v1413 = extractelement <8 x double> %v1404, i32 0
  store double %v1413, ptr %v1347, align 1
  %v1414 = extractelement <8 x double> %v1404, i32 1
  store double %v1414, ptr %v1348, align 1
  %v1415 = extractelement <8 x double> %v1404, i32 2
  store double %v1415, ptr %v1349, align 1
  %v1416 = extractelement <8 x double> %v1404, i32 3
  store double %v1416, ptr %v1350, align 1
  %v1417 = extractelement <8 x double> %v1404, i32 4
  store double %v1417, ptr %v1351, align 1
  %v1418 = extractelement <8 x double> %v1404, i32 5
  store double %v1418, ptr %v1352, align 1
  %v1419 = extractelement <8 x double> %v1404, i32 6
  store double %v1419, ptr %v1353, align 1
  %v1420 = extractelement <8 x double> %v1404, i32 7
  store double %v1420, ptr %v1354, align 1
  %v1421 = getelementptr i8, ptr %v1304, i64 16
  %v1422 = getelementptr i8, ptr %v1421, i64 %v1307
  %v1423 = getelementptr i8, ptr %v1421, i64 %v1310
  %v1424 = getelementptr i8, ptr %v1421, i64 %v1313
  %v1425 = getelementptr i8, ptr %v1421, i64 %v1316
  %v1426 = getelementptr i8, ptr %v1421, i64 %v1319
  %v1427 = getelementptr i8, ptr %v1421, i64 %v1322
  %v1428 = getelementptr i8, ptr %v1421, i64 %v1325
  %v1429 = getelementptr i8, ptr %v1421, i64 %v1328
  %v1430 = load double, ptr %v1422, align 1
  %v1431 = load double, ptr %v1423, align 1
  %v1432 = load double, ptr %v1424, align 1
  %v1433 = load double, ptr %v1425, align 1
  %v1434 = load double, ptr %v1426, align 1
  %v1435 = load double, ptr %v1427, align 1
  %v1436 = load double, ptr %v1428, align 1
  %v1437 = load double, ptr %v1429, align 1
  %v1438 = insertelement <8 x double> poison, double %v1430, i32 0
  %v1439 = insertelement <8 x double> %v1438, double %v1431, i32 1
  %v1440 = insertelement <8 x double> %v1439, double %v1432, i32 2
  %v1441 = insertelement <8 x double> %v1440, double %v1433, i32 3
  %v1442 = insertelement <8 x double> %v1441, double %v1434, i32 4
  %v1443 = insertelement <8 x double> %v1442, double %v1435, i32 5
  %v1444 = insertelement <8 x double> %v1443, double %v1436, i32 6
  %v1445 = insertelement <8 x double> %v1444, double %v1437, i32 7
  %v1446 = getelementptr i8, ptr %v1304, i64 24
  %v1447 = getelementptr i8, ptr %v1446, i64 %v1307
  %v1448 = getelementptr i8, ptr %v1446, i64 %v1310
  %v1449 = getelementptr i8, ptr %v1446, i64 %v1313
  %v1450 = getelementptr i8, ptr %v1446, i64 %v1316
  %v1451 = getelementptr i8, ptr %v1446, i64 %v1319
  %v1452 = getelementptr i8, ptr %v1446, i64 %v1322
  %v1453 = getelementptr i8, ptr %v1446, i64 %v1325
  %v1454 = getelementptr i8, ptr %v1446, i64 %v1328
  %v1455 = load double, ptr %v1447, align 1
  %v1456 = load double, ptr %v1448, align 1
  %v1457 = load double, ptr %v1449, align 1
  %v1458 = load double, ptr %v1450, align 1
  %v1459 = load double, ptr %v1451, align 1
  %v1460 = load double, ptr %v1452, align 1
  %v1461 = load double, ptr %v1453, align 1
  %v1462 = load double, ptr %v1454, align 1
  %v1463 = insertelement <8 x double> poison, double %v1455, i32 0
  %v1464 = insertelement <8 x double> %v1463, double %v1456, i32 1
  %v1465 = insertelement <8 x double> %v1464, double %v1457, i32 2
  %v1466 = insertelement <8 x double> %v1465, double %v1458, i32 3
  %v1467 = insertelement <8 x double> %v1466, double %v1459, i32 4
  %v1468 = insertelement <8 x double> %v1467, double %v1460, i32 5
  %v1469 = insertelement <8 x double> %v1468, double %v1461, i32 6
  %v1470 = insertelement <8 x double> %v1469, double %v1462, i32 7
  %v1480 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1268, <8 x double> %v1479, <8 x double> splat (double 0x0000000000000000))
  %v1481 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1282, <8 x double> %v1476, <8 x double> %v1480)
  %v1482 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1296, <8 x double> %v1473, <8 x double> %v1481)
  %v1492 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1275, <8 x double> %v1491, <8 x double> splat (double 0x0000000000000000))
  %v1493 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1289, <8 x double> %v1488, <8 x double> %v1492)
  %v1494 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1303, <8 x double> %v1485, <8 x double> %v1493)
  %v1495 = fsub <8 x double> %v1482, %v1494
  %v1496 = fadd <8 x double> %v1445, %v1495
  %v1497 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1268, <8 x double> %v1491, <8 x double> splat (double 0x0000000000000000))
  %v1498 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1282, <8 x double> %v1488, <8 x double> %v1497)
  %v1499 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1296, <8 x double> %v1485, <8 x double> %v1498)
  %v1500 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1275, <8 x double> %v1479, <8 x double> splat (double 0x0000000000000000))
  %v1501 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1289, <8 x double> %v1476, <8 x double> %v1500)
  %v1502 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1303, <8 x double> %v1473, <8 x double> %v1501)
  %v1503 = fadd <8 x double> %v1499, %v1502
  %v1504 = fadd <8 x double> %v1470, %v1503
  %v1505 = extractelement <8 x double> %v1496, i32 0
  store double %v1505, ptr %v1422, align 1
  %v1506 = extractelement <8 x double> %v1496, i32 1
  store double %v1506, ptr %v1423, align 1
  %v1507 = extractelement <8 x double> %v1496, i32 2
  store double %v1507, ptr %v1424, align 1
  %v1508 = extractelement <8 x double> %v1496, i32 3
  store double %v1508, ptr %v1425, align 1
  %v1509 = extractelement <8 x double> %v1496, i32 4
  store double %v1509, ptr %v1426, align 1
  %v1510 = extractelement <8 x double> %v1496, i32 5
  store double %v1510, ptr %v1427, align 1
  %v1511 = extractelement <8 x double> %v1496, i32 6
  store double %v1511, ptr %v1428, align 1
  %v1512 = extractelement <8 x double> %v1496, i32 7
  store double %v1512, ptr %v1429, align 1
  %v1513 = extractelement <8 x double> %v1504, i32 0
  store double %v1513, ptr %v1447, align 1
  %v1514 = extractelement <8 x double> %v1504, i32 1
  store double %v1514, ptr %v1448, align 1
  %v1515 = extractelement <8 x double> %v1504, i32 2
  store double %v1515, ptr %v1449, align 1
  %v1516 = extractelement <8 x double> %v1504, i32 3
  store double %v1516, ptr %v1450, align 1
  %v1517 = extractelement <8 x double> %v1504, i32 4
  store double %v1517, ptr %v1451, align 1
  %v1518 = extractelement <8 x double> %v1504, i32 5
  store double %v1518, ptr %v1452, align 1
  %v1519 = extractelement <8 x double> %v1504, i32 6
  store double %v1519, ptr %v1453, align 1
  %v1520 = extractelement <8 x double> %v1504, i32 7
  store double %v1520, ptr %v1454, align 1
  %v1521 = getelementptr i8, ptr %v1304, i64 32
  %v1522 = getelementptr i8, ptr %v1521, i64 %v1307
  %v1523 = getelementptr i8, ptr %v1521, i64 %v1310
  %v1524 = getelementptr i8, ptr %v1521, i64 %v1313
  %v1525 = getelementptr i8, ptr %v1521, i64 %v1316
  %v1526 = getelementptr i8, ptr %v1521, i64 %v1319
  %v1527 = getelementptr i8, ptr %v1521, i64 %v1322
  %v1528 = getelementptr i8, ptr %v1521, i64 %v1325
  %v1529 = getelementptr i8, ptr %v1521, i64 %v1328
  %v1530 = load double, ptr %v1522, align 1
  %v1531 = load double, ptr %v1523, align 1
  %v1532 = load double, ptr %v1524, align 1
  %v1533 = load double, ptr %v1525, align 1
  %v1534 = load double, ptr %v1526, align 1
  %v1535 = load double, ptr %v1527, align 1
  %v1536 = load double, ptr %v1528, align 1
  %v1537 = load double, ptr %v1529, align 1
  %v1538 = insertelement <8 x double> poison, double %v1530, i32 0
  %v1539 = insertelement <8 x double> %v1538, double %v1531, i32 1
  %v1540 = insertelement <8 x double> %v1539, double %v1532, i32 2
  %v1541 = insertelement <8 x double> %v1540, double %v1533, i32 3
  %v1542 = insertelement <8 x double> %v1541, double %v1534, i32 4
  %v1543 = insertelement <8 x double> %v1542, double %v1535, i32 5
  %v1544 = insertelement <8 x double> %v1543, double %v1536, i32 6
  %v1545 = insertelement <8 x double> %v1544, double %v1537, i32 7
  %v1546 = getelementptr i8, ptr %v1304, i64 40
  %v1547 = getelementptr i8, ptr %v1546, i64 %v1307
  %v1548 = getelementptr i8, ptr %v1546, i64 %v1310
  %v1549 = getelementptr i8, ptr %v1546, i64 %v1313
  %v1550 = getelementptr i8, ptr %v1546, i64 %v1316
  %v1551 = getelementptr i8, ptr %v1546, i64 %v1319
  %v1552 = getelementptr i8, ptr %v1546, i64 %v1322
  %v1553 = getelementptr i8, ptr %v1546, i64 %v1325
  %v1554 = getelementptr i8, ptr %v1546, i64 %v1328
  %v1555 = load double, ptr %v1547, align 1
  %v1556 = load double, ptr %v1548, align 1
  %v1557 = load double, ptr %v1549, align 1
  %v1558 = load double, ptr %v1550, align 1
  %v1559 = load double, ptr %v1551, align 1
  %v1560 = load double, ptr %v1552, align 1
  %v1561 = load double, ptr %v1553, align 1
  %v1562 = load double, ptr %v1554, align 1
  %v1563 = insertelement <8 x double> poison, double %v1555, i32 0
  %v1564 = insertelement <8 x double> %v1563, double %v1556, i32 1
  %v1565 = insertelement <8 x double> %v1564, double %v1557, i32 2
  %v1566 = insertelement <8 x double> %v1565, double %v1558, i32 3
  %v1567 = insertelement <8 x double> %v1566, double %v1559, i32 4
  %v1568 = insertelement <8 x double> %v1567, double %v1560, i32 5
  %v1569 = insertelement <8 x double> %v1568, double %v1561, i32 6
  %v1570 = insertelement <8 x double> %v1569, double %v1562, i32 7
  %v1580 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1268, <8 x double> %v1579, <8 x double> splat (double 0x0000000000000000))
  %v1581 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1282, <8 x double> %v1576, <8 x double> %v1580)
  %v1582 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1296, <8 x double> %v1573, <8 x double> %v1581)
  %v1592 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1275, <8 x double> %v1591, <8 x double> splat (double 0x0000000000000000))
  %v1593 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1289, <8 x double> %v1588, <8 x double> %v1592)
  %v1594 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1303, <8 x double> %v1585, <8 x double> %v1593)
  %v1595 = fsub <8 x double> %v1582, %v1594
  %v1596 = fadd <8 x double> %v1545, %v1595
  %v1597 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1268, <8 x double> %v1591, <8 x double> splat (double 0x0000000000000000))
  %v1598 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1282, <8 x double> %v1588, <8 x double> %v1597)
  %v1599 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1296, <8 x double> %v1585, <8 x double> %v1598)
  %v1600 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1275, <8 x double> %v1579, <8 x double> splat (double 0x0000000000000000))
  %v1601 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1289, <8 x double> %v1576, <8 x double> %v1600)
  %v1602 = call <8 x double> @llvm.fma.v8f64(<8 x double> %v1303, <8 x double> %v1573, <8 x double> %v1601)
  %v1603 = fadd <8 x double> %v1599, %v1602
  %v1604 = fadd <8 x double> %v1570, %v1603
  %v1605 = extractelement <8 x double> %v1596, i32 0
  store double %v1605, ptr %v1522, align 1
  %v1606 = extractelement <8 x double> %v1596, i32 1
  store double %v1606, ptr %v1523, align 1
  %v1607 = extractelement <8 x double> %v1596, i32 2
  store double %v1607, ptr %v1524, align 1
  %v1608 = extractelement <8 x double> %v1596, i32 3
  store double %v1608, ptr %v1525, align 1
  %v1609 = extractelement <8 x double> %v1596, i32 4
  store double %v1609, ptr %v1526, align 1
  %v1610 = extractelement <8 x double> %v1596, i32 5
  store double %v1610, ptr %v1527, align 1
  %v1611 = extractelement <8 x double> %v1596, i32 6
  store double %v1611, ptr %v1528, align 1
  %v1612 = extractelement <8 x double> %v1596, i32 7
  store double %v1612, ptr %v1529, align 1
  %v1613 = extractelement <8 x double> %v1604, i32 0
  store double %v1613, ptr %v1547, align 1
  %v1614 = extractelement <8 x double> %v1604, i32 1
  store double %v1614, ptr %v1548, align 1
  %v1615 = extractelement <8 x double> %v1604, i32 2
  store double %v1615, ptr %v1549, align 1
  %v1616 = extractelement <8 x double> %v1604, i32 3
  store double %v1616, ptr %v1550, align 1
  %v1617 = extractelement <8 x double> %v1604, i32 4
  store double %v1617, ptr %v1551, align 1
  %v1618 = extractelement <8 x double> %v1604, i32 5
  store double %v1618, ptr %v1552, align 1
  %v1619 = extractelement <8 x double> %v1604, i32 6
  store double %v1619, ptr %v1553, align 1
  %v1620 = extractelement <8 x double> %v1604, i32 7
  store double %v1620, ptr %v1554, align 1
  %v1621 = add nsw i64 %v1091, 1
  store i64 %v1621, ptr %v1088
  br label %b1089
b1090:
  %v1622 = add nsw i64 %v456, 1
  store i64 %v1622, ptr %v453
  br label %b454
b455:
  %v1623 = add nsw i64 %v83, 1
  store i64 %v1623, ptr %v80
  br label %b81
b82:
  %v1624 = add nsw i64 %v57, 1
  store i64 %v1624, ptr %v54
  br label %b55
b56:
  %v1625 = add nsw i64 %v28, 1
  store i64 %v1625, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v1626 = load i64, ptr %v0
  ret i64 %v1626
b1627:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
