declare {i64, i1} @llvm.umul.with.overflow.i64(i64, i64)
@thalweg_memory = external global i64
declare i64 @thalweg_acquire(i64, ptr, i64, ptr)
declare i1 @thalweg_claim(i64, i64)
declare i64 @thalweg_poll(i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
declare void @thalweg_release(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v132 = alloca i1
  %v187 = alloca i64
  store i64 0, ptr %v187
  %v219 = alloca i64
  store i64 0, ptr %v219
  %v231 = alloca i64
  %v248 = alloca [7 x i64], align 64
  %v276 = alloca [10 x i64], align 64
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
  %v27 = getelementptr i8, ptr %v3, i64 120
  %v28 = load i64, ptr %v27
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v3, i64 112
  %v31 = load i64, ptr %v30
  %v32 = add i64 %a0, 112
  %v33 = inttoptr i64 %v32 to ptr
  %v34 = getelementptr i8, ptr %v33, i64 16
  %v35 = load i64, ptr %v34
  %v36 = getelementptr i8, ptr %v33, i64 24
  %v37 = load i64, ptr %v36
  %v38 = inttoptr i64 %v35 to ptr
  %v39 = load i64, ptr %v38
  %v40 = inttoptr i64 %v37 to ptr
  %v41 = load i64, ptr %v40
  %v42 = getelementptr i8, ptr %v38, i64 8
  %v43 = load i64, ptr %v42
  %v44 = getelementptr i8, ptr %v40, i64 8
  %v45 = load i64, ptr %v44
  %v46 = getelementptr i8, ptr %v38, i64 16
  %v47 = load i64, ptr %v46
  %v48 = getelementptr i8, ptr %v40, i64 16
  %v49 = load i64, ptr %v48
  %v50 = getelementptr i8, ptr %v3, i64 152
  %v51 = load i64, ptr %v50
  %v52 = inttoptr i64 %v51 to ptr
  %v53 = getelementptr i8, ptr %v3, i64 144
  %v54 = load i64, ptr %v53
  %v55 = add i64 %a0, 144
  %v56 = inttoptr i64 %v55 to ptr
  %v57 = getelementptr i8, ptr %v56, i64 16
  %v58 = load i64, ptr %v57
  %v59 = getelementptr i8, ptr %v56, i64 24
  %v60 = load i64, ptr %v59
  %v61 = inttoptr i64 %v58 to ptr
  %v62 = load i64, ptr %v61
  %v63 = inttoptr i64 %v60 to ptr
  %v64 = load i64, ptr %v63
  %v65 = getelementptr i8, ptr %v61, i64 8
  %v66 = load i64, ptr %v65
  %v67 = getelementptr i8, ptr %v63, i64 8
  %v68 = load i64, ptr %v67
  %v69 = getelementptr i8, ptr %v61, i64 16
  %v70 = load i64, ptr %v69
  %v71 = getelementptr i8, ptr %v63, i64 16
  %v72 = load i64, ptr %v71
  %v73 = icmp eq i64 %v16, 28
  %v74 = and i1 true, %v73
  %v75 = icmp eq i64 %v18, 6720
  %v76 = icmp slt i64 28, 2
  %v77 = or i1 %v75, %v76
  %v78 = icmp eq i64 23520, 0
  %v79 = or i1 %v77, %v78
  %v80 = and i1 %v74, %v79
  %v81 = icmp eq i64 %v20, 28
  %v82 = and i1 %v80, %v81
  %v83 = icmp eq i64 %v22, 240
  %v84 = or i1 %v83, %v76
  %v85 = or i1 %v84, %v78
  %v86 = and i1 %v82, %v85
  %v87 = icmp eq i64 %v24, 30
  %v88 = and i1 %v86, %v87
  %v89 = icmp eq i64 %v26, 8
  %v90 = icmp slt i64 30, 2
  %v91 = or i1 %v89, %v90
  %v92 = or i1 %v91, %v78
  %v93 = and i1 %v88, %v92
  %v94 = icmp eq i64 %v39, 24
  %v95 = and i1 %v93, %v94
  %v96 = icmp eq i64 %v41, 5760
  %v97 = icmp slt i64 24, 2
  %v98 = or i1 %v96, %v97
  %v99 = icmp eq i64 17280, 0
  %v100 = or i1 %v98, %v99
  %v101 = and i1 %v95, %v100
  %v102 = icmp eq i64 %v43, 24
  %v103 = and i1 %v101, %v102
  %v104 = icmp eq i64 %v45, 240
  %v105 = or i1 %v104, %v97
  %v106 = or i1 %v105, %v99
  %v107 = and i1 %v103, %v106
  %v108 = icmp eq i64 %v47, 30
  %v109 = and i1 %v107, %v108
  %v110 = icmp eq i64 %v49, 8
  %v111 = or i1 %v110, %v90
  %v112 = or i1 %v111, %v99
  %v113 = and i1 %v109, %v112
  %v114 = icmp eq i64 %v62, 24
  %v115 = and i1 %v113, %v114
  %v116 = icmp eq i64 %v64, 5760
  %v117 = or i1 %v116, %v97
  %v118 = or i1 %v117, %v99
  %v119 = and i1 %v115, %v118
  %v120 = icmp eq i64 %v66, 24
  %v121 = and i1 %v119, %v120
  %v122 = icmp eq i64 %v68, 240
  %v123 = or i1 %v122, %v97
  %v124 = or i1 %v123, %v99
  %v125 = and i1 %v121, %v124
  %v126 = icmp eq i64 %v70, 30
  %v127 = and i1 %v125, %v126
  %v128 = icmp eq i64 %v72, 8
  %v129 = or i1 %v128, %v90
  %v130 = or i1 %v129, %v99
  %v131 = and i1 %v127, %v130
  store i1 %v131, ptr %v132
  %v133 = getelementptr i8, ptr %v10, i64 8
  %v134 = load i64, ptr %v133
  %v135 = add i64 %v134, 0
  %v136 = add i64 %v134, 188160
  %v137 = getelementptr i8, ptr %v56, i64 8
  %v138 = load i64, ptr %v137
  %v139 = add i64 %v138, 0
  %v140 = add i64 %v138, 138240
  %v141 = icmp sle i64 %v136, %v139
  %v142 = icmp sle i64 %v140, %v135
  %v143 = or i1 %v141, %v142
  %v144 = or i1 %v78, %v99
  %v145 = or i1 %v143, %v144
  %v146 = load i1, ptr %v132
  %v147 = and i1 %v146, %v145
  store i1 %v147, ptr %v132
  %v148 = getelementptr i8, ptr %v33, i64 8
  %v149 = load i64, ptr %v148
  %v150 = add i64 %v149, 0
  %v151 = add i64 %v149, 138240
  %v152 = load i64, ptr %v137
  %v153 = add i64 %v152, 0
  %v154 = add i64 %v152, 138240
  %v155 = icmp sle i64 %v151, %v153
  %v156 = icmp sle i64 %v154, %v150
  %v157 = or i1 %v155, %v156
  %v158 = or i1 %v99, %v99
  %v159 = or i1 %v157, %v158
  %v160 = load i1, ptr %v132
  %v161 = and i1 %v160, %v159
  store i1 %v161, ptr %v132
  %v162 = load i1, ptr %v132
  %v163 = xor i1 %v162, -1
  br i1 %v163, label %b164, label %b165, !prof !0
b164:
  ret i64 -1
b166:
  br label %b165
b165:
  %v167 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 26)
  %v168 = extractvalue {i64, i1} %v167, 0
  %v169 = extractvalue {i64, i1} %v167, 1
  %v170 = xor i1 %v169, -1
  %v171 = icmp sge i64 26, 0
  %v172 = and i1 %v170, %v171
  %v173 = and i1 true, %v172
  %v174 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v168, i64 26)
  %v175 = extractvalue {i64, i1} %v174, 0
  %v176 = extractvalue {i64, i1} %v174, 1
  %v177 = xor i1 %v176, -1
  %v178 = and i1 %v177, %v171
  %v179 = and i1 %v173, %v178
  %v180 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v175, i64 30)
  %v181 = extractvalue {i64, i1} %v180, 0
  %v182 = extractvalue {i64, i1} %v180, 1
  %v183 = xor i1 %v182, -1
  %v184 = icmp sge i64 30, 0
  %v185 = and i1 %v183, %v184
  %v186 = and i1 %v179, %v185
  %v188 = select i1 %v186, i64 %v181, i64 -1
  %v189 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v187, i64 %v188, ptr null)
  %v190 = icmp eq i64 %v189, 0
  br i1 %v190, label %b191, label %b192, !prof !0
b191:
  %v193 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v193, label %b194, label %b195
b194:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b195
b195:
  store i64 -3, ptr %v0
  br label %b2
b196:
  br label %b192
b192:
  %v197 = inttoptr i64 %v189 to ptr
  %v198 = getelementptr i8, ptr %v197, i64 64
  %v199 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 8, i64 25)
  %v200 = extractvalue {i64, i1} %v199, 0
  %v201 = extractvalue {i64, i1} %v199, 1
  %v202 = xor i1 %v201, -1
  %v203 = icmp sge i64 25, 0
  %v204 = and i1 %v202, %v203
  %v205 = and i1 true, %v204
  %v206 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v200, i64 24)
  %v207 = extractvalue {i64, i1} %v206, 0
  %v208 = extractvalue {i64, i1} %v206, 1
  %v209 = xor i1 %v208, -1
  %v210 = icmp sge i64 24, 0
  %v211 = and i1 %v209, %v210
  %v212 = and i1 %v205, %v211
  %v213 = call {i64, i1} @llvm.umul.with.overflow.i64(i64 %v207, i64 30)
  %v214 = extractvalue {i64, i1} %v213, 0
  %v215 = extractvalue {i64, i1} %v213, 1
  %v216 = xor i1 %v215, -1
  %v217 = and i1 %v216, %v184
  %v218 = and i1 %v212, %v217
  %v220 = select i1 %v218, i64 %v214, i64 -1
  %v221 = call i64 @thalweg_acquire(i64 ptrtoint (ptr @thalweg_memory to i64), ptr %v219, i64 %v220, ptr null)
  %v222 = icmp eq i64 %v221, 0
  br i1 %v222, label %b223, label %b224, !prof !0
b223:
  %v225 = call i1 @thalweg_claim(i64 %a0, i64 -1)
  br i1 %v225, label %b226, label %b227
b226:
  store atomic i64 -3, ptr %v3 release, align 8
  br label %b227
b227:
  store i64 -3, ptr %v0
  br label %b2
b228:
  br label %b224
b224:
  %v229 = inttoptr i64 %v221 to ptr
  %v230 = getelementptr i8, ptr %v229, i64 64
  store i64 0, ptr %v231
  %v249 = getelementptr i8, ptr %v248, i64 8
  %v250 = getelementptr i8, ptr %v248, i64 16
  %v251 = getelementptr i8, ptr %v248, i64 24
  %v252 = getelementptr i8, ptr %v248, i64 32
  %v253 = getelementptr i8, ptr %v248, i64 40
  %v254 = getelementptr i8, ptr %v248, i64 48
  %v255 = ptrtoint ptr %v248 to i64
  %v256 = icmp sgt i64 2, 0
  br label %b232
b232:
  %v234 = load i64, ptr %v231
  %v235 = icmp sge i64 %v234, 2
  br i1 %v235, label %b233, label %b236
b236:
  %v237 = load i64, ptr %v1
  %v238 = sub i64 %v237, 231
  store i64 %v238, ptr %v1
  %v239 = load i64, ptr %v1
  %v240 = icmp slt i64 %v239, 0
  br i1 %v240, label %b241, label %b242, !prof !0
b241:
  store i64 524288, ptr %v1
  %v243 = call i64 @thalweg_poll(i64 %a0)
  %v244 = icmp slt i64 %v243, 0
  br i1 %v244, label %b245, label %b246
b245:
  store i64 %v243, ptr %v0
  br label %b2
b247:
  br label %b246
b246:
  br label %b242
b242:
  store ptr %v6, ptr %v248
  store i64 %v8, ptr %v249
  store ptr %v198, ptr %v250
  store i64 %v189, ptr %v251
  store ptr %v230, ptr %v252
  store i64 %v221, ptr %v253
  store i64 %v234, ptr %v254
  br i1 %v256, label %b257, label %b258
b257:
  %v259 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line209 to i64), i64 %v255, i64 %a0, i64 2, i64 503842, i64 1)
  %v260 = icmp ne i64 %v259, 0
  br i1 %v260, label %b261, label %b262, !prof !0
b261:
  store i64 %v259, ptr %v0
  br label %b2
b263:
  br label %b262
b262:
  br label %b258
b258:
  %v264 = add nsw i64 %v234, 1
  store i64 %v264, ptr %v231
  br label %b232
b233:
  %v265 = load i64, ptr %v1
  %v266 = sub i64 %v265, 96504
  store i64 %v266, ptr %v1
  %v267 = load i64, ptr %v1
  %v268 = icmp slt i64 %v267, 0
  br i1 %v268, label %b269, label %b270, !prof !0
b269:
  store i64 524288, ptr %v1
  %v271 = call i64 @thalweg_poll(i64 %a0)
  %v272 = icmp slt i64 %v271, 0
  br i1 %v272, label %b273, label %b274
b273:
  store i64 %v271, ptr %v0
  br label %b2
b275:
  br label %b274
b274:
  br label %b270
b270:
  store ptr %v6, ptr %v276
  %v277 = getelementptr i8, ptr %v276, i64 8
  store i64 %v8, ptr %v277
  %v278 = getelementptr i8, ptr %v276, i64 16
  store ptr %v29, ptr %v278
  %v279 = getelementptr i8, ptr %v276, i64 24
  store i64 %v31, ptr %v279
  %v280 = getelementptr i8, ptr %v276, i64 32
  store ptr %v52, ptr %v280
  %v281 = getelementptr i8, ptr %v276, i64 40
  store i64 %v54, ptr %v281
  %v282 = getelementptr i8, ptr %v276, i64 48
  store ptr %v198, ptr %v282
  %v283 = getelementptr i8, ptr %v276, i64 56
  store i64 %v189, ptr %v283
  %v284 = getelementptr i8, ptr %v276, i64 64
  store ptr %v230, ptr %v284
  %v285 = getelementptr i8, ptr %v276, i64 72
  store i64 %v221, ptr %v285
  %v286 = ptrtoint ptr %v276 to i64
  %v287 = icmp sgt i64 24, 0
  br i1 %v287, label %b288, label %b289
b288:
  %v290 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task2_line213 to i64), i64 %v286, i64 %a0, i64 24, i64 96504, i64 0)
  %v291 = icmp ne i64 %v290, 0
  br i1 %v291, label %b292, label %b293, !prof !0
b292:
  store i64 %v290, ptr %v0
  br label %b2
b294:
  br label %b293
b293:
  br label %b289
b289:
  %v295 = load i64, ptr %v187
  call void @thalweg_release(i64 %v295)
  store i64 0, ptr %v187
  %v296 = load i64, ptr %v219
  call void @thalweg_release(i64 %v296)
  store i64 0, ptr %v219
  store i64 0, ptr %v0
  br label %b2
b297:
  br label %b2
b2:
  %v298 = load i64, ptr %v187
  %v299 = icmp ne i64 %v298, 0
  br i1 %v299, label %b300, label %b301
b300:
  call void @thalweg_release(i64 %v298)
  br label %b301
b301:
  %v302 = load i64, ptr %v219
  %v303 = icmp ne i64 %v302, 0
  br i1 %v303, label %b304, label %b305
b304:
  call void @thalweg_release(i64 %v302)
  br label %b305
b305:
  %v306 = load i64, ptr %v0
  ret i64 %v306
b307:
  unreachable
}
define internal i64 @task1_line209(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v19 = alloca i64
  %v61 = alloca i64
  %v93 = alloca i64
  %v136 = alloca i64
  %v163 = alloca i64
  %v196 = alloca i64
  %v222 = alloca i64
  %v252 = alloca i64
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
  %v16 = load i64, ptr %v15
  %v17 = add i64 0, %a2
  %v18 = add i64 0, %a3
  store i64 %v17, ptr %v19
  %v52 = icmp eq i64 %v16, 1
  br label %b20
b20:
  %v22 = load i64, ptr %v19
  %v23 = icmp sge i64 %v22, %v18
  br i1 %v23, label %b21, label %b24
b24:
  %v25 = sub i64 %v22, 0
  %v26 = load i64, ptr %v1
  %v27 = sub i64 %v26, 16
  store i64 %v27, ptr %v1
  %v28 = load i64, ptr %v1
  %v29 = icmp slt i64 %v28, 0
  br i1 %v29, label %b30, label %b31, !prof !0
b30:
  store i64 524288, ptr %v1
  %v32 = call i64 @thalweg_poll(i64 %a1)
  %v33 = icmp slt i64 %v32, 0
  br i1 %v33, label %b34, label %b35
b34:
  %v36 = inttoptr i64 %a1 to ptr
  %v37 = load atomic i64, ptr %v36 seq_cst, align 8
  %v38 = icmp slt i64 %v37, 0
  %v39 = getelementptr i8, ptr %v36, i64 64
  %v40 = load atomic i64, ptr %v39 seq_cst, align 8
  %v41 = icmp sle i64 %v40, %v25
  %v42 = and i1 %v38, %v41
  br i1 %v42, label %b43, label %b44
b43:
  store i64 %v32, ptr %v0
  br label %b2
b45:
  br label %b44
b44:
  br label %b35
b35:
  br label %b31
b31:
  %v46 = icmp eq i64 %v22, 0
  %v47 = mul i64 %v22, 13
  %v48 = select i1 %v46, i64 -2305843009213693952, i64 %v47
  %v49 = icmp eq i64 %v22, 1
  %v50 = add i64 %v47, 13
  %v51 = select i1 %v49, i64 2305843009213693952, i64 %v50
  %v53 = select i1 %v52, i64 -2305843009213693952, i64 %v48
  %v54 = select i1 %v52, i64 %v48, i64 2305843009213693952
  %v55 = add i64 %v48, 1
  %v56 = call i64 @llvm.smin.i64(i64 27, i64 %v51)
  %v57 = select i1 %v52, i64 %v55, i64 %v56
  %v58 = call i64 @llvm.smax.i64(i64 0, i64 %v48)
  %v59 = mul i64 %v58, -1
  %v60 = add i64 %v59, %v57
  store i64 0, ptr %v61
  %v89 = add i64 %v58, 1
  %v190 = add i64 %v58, -1
  br label %b62
b62:
  %v64 = load i64, ptr %v61
  %v65 = icmp sge i64 %v64, %v60
  br i1 %v65, label %b63, label %b66
b66:
  %v67 = load i64, ptr %v1
  %v68 = sub i64 %v67, 13
  store i64 %v68, ptr %v1
  %v69 = load i64, ptr %v1
  %v70 = icmp slt i64 %v69, 0
  br i1 %v70, label %b71, label %b72, !prof !0
b71:
  store i64 524288, ptr %v1
  %v73 = call i64 @thalweg_poll(i64 %a1)
  %v74 = icmp slt i64 %v73, 0
  br i1 %v74, label %b75, label %b76
b75:
  %v77 = inttoptr i64 %a1 to ptr
  %v78 = load atomic i64, ptr %v77 seq_cst, align 8
  %v79 = icmp slt i64 %v78, 0
  %v80 = getelementptr i8, ptr %v77, i64 64
  %v81 = load atomic i64, ptr %v80 seq_cst, align 8
  %v82 = icmp sle i64 %v81, %v25
  %v83 = and i1 %v79, %v82
  br i1 %v83, label %b84, label %b85
b84:
  store i64 %v73, ptr %v0
  br label %b2
b86:
  br label %b85
b85:
  br label %b76
b76:
  br label %b72
b72:
  %v87 = add i64 %v58, %v64
  %v88 = call i64 @llvm.smax.i64(i64 %v87, i64 %v53)
  %v90 = add i64 %v89, %v64
  %v91 = call i64 @llvm.smin.i64(i64 %v90, i64 26)
  %v92 = call i64 @llvm.smin.i64(i64 %v91, i64 %v54)
  store i64 %v88, ptr %v93
  br label %b94
b94:
  %v96 = load i64, ptr %v93
  %v97 = icmp sge i64 %v96, %v92
  br i1 %v97, label %b95, label %b98
b98:
  %v99 = load i64, ptr %v1
  %v100 = sub i64 %v99, 2311
  store i64 %v100, ptr %v1
  %v101 = load i64, ptr %v1
  %v102 = icmp slt i64 %v101, 0
  br i1 %v102, label %b103, label %b104, !prof !0
b103:
  store i64 524288, ptr %v1
  %v105 = call i64 @thalweg_poll(i64 %a1)
  %v106 = icmp slt i64 %v105, 0
  br i1 %v106, label %b107, label %b108
b107:
  %v109 = inttoptr i64 %a1 to ptr
  %v110 = load atomic i64, ptr %v109 seq_cst, align 8
  %v111 = icmp slt i64 %v110, 0
  %v112 = getelementptr i8, ptr %v109, i64 64
  %v113 = load atomic i64, ptr %v112 seq_cst, align 8
  %v114 = icmp sle i64 %v113, %v25
  %v115 = and i1 %v111, %v114
  br i1 %v115, label %b116, label %b117
b116:
  store i64 %v105, ptr %v0
  br label %b2
b118:
  br label %b117
b117:
  br label %b108
b108:
  br label %b104
b104:
  %v119 = mul i64 %v96, 6720
  %v120 = getelementptr i8, ptr %v4, i64 %v119
  %v121 = getelementptr i8, ptr %v120, i64 13136
  %v122 = load <8 x double>, ptr %v121, align 1
  %v123 = getelementptr i8, ptr %v120, i64 19856
  %v124 = load <8 x double>, ptr %v123, align 1
  %v125 = getelementptr i8, ptr %v120, i64 6416
  %v126 = load <8 x double>, ptr %v125, align 1
  %v127 = getelementptr i8, ptr %v120, i64 13376
  %v128 = load <8 x double>, ptr %v127, align 1
  %v129 = getelementptr i8, ptr %v120, i64 12896
  %v130 = load <8 x double>, ptr %v129, align 1
  %v131 = fmul <8 x double> splat (double 0x4010000000000000), %v122
  %v132 = fadd <8 x double> %v124, %v126
  %v133 = fadd <8 x double> %v132, %v128
  %v134 = fadd <8 x double> %v133, %v130
  %v135 = fsub <8 x double> %v131, %v134
  store i64 0, ptr %v136
  %v154 = mul i64 %v96, 6240
  %v155 = getelementptr i8, ptr %v8, i64 %v154
  br label %b137
b137:
  %v139 = load i64, ptr %v136
  %v140 = icmp sge i64 %v139, 48
  br i1 %v140, label %b138, label %b141
b141:
  %v142 = mul i64 %v139, 128
  %v143 = getelementptr i8, ptr %v120, i64 %v142
  %v144 = getelementptr i8, ptr %v143, i64 6960
  %v145 = load <16 x double>, ptr %v144, align 1
  %v146 = getelementptr i8, ptr %v143, i64 13680
  %v147 = load <16 x double>, ptr %v146, align 1
  %v148 = getelementptr i8, ptr %v143, i64 240
  %v149 = load <16 x double>, ptr %v148, align 1
  %v150 = getelementptr i8, ptr %v143, i64 7200
  %v151 = load <16 x double>, ptr %v150, align 1
  %v152 = getelementptr i8, ptr %v143, i64 6720
  %v153 = load <16 x double>, ptr %v152, align 1
  %v156 = getelementptr i8, ptr %v155, i64 %v142
  %v157 = fmul <16 x double> splat (double 0x4010000000000000), %v145
  %v158 = fadd <16 x double> %v147, %v149
  %v159 = fadd <16 x double> %v158, %v151
  %v160 = fadd <16 x double> %v159, %v153
  %v161 = fsub <16 x double> %v157, %v160
  store <16 x double> %v161, ptr %v156, align 1
  %v162 = add nsw i64 %v139, 1
  store i64 %v162, ptr %v136
  br label %b137
b138:
  store i64 768, ptr %v163
  br label %b164
b164:
  %v166 = load i64, ptr %v163
  %v167 = icmp sge i64 %v166, 776
  br i1 %v167, label %b165, label %b168
b168:
  %v169 = mul i64 %v166, 8
  %v170 = getelementptr i8, ptr %v120, i64 %v169
  %v171 = getelementptr i8, ptr %v170, i64 6960
  %v172 = load <8 x double>, ptr %v171, align 1
  %v173 = getelementptr i8, ptr %v170, i64 13680
  %v174 = load <8 x double>, ptr %v173, align 1
  %v175 = getelementptr i8, ptr %v170, i64 240
  %v176 = load <8 x double>, ptr %v175, align 1
  %v177 = getelementptr i8, ptr %v170, i64 7200
  %v178 = load <8 x double>, ptr %v177, align 1
  %v179 = getelementptr i8, ptr %v170, i64 6720
  %v180 = load <8 x double>, ptr %v179, align 1
  %v181 = getelementptr i8, ptr %v155, i64 %v169
  %v182 = fmul <8 x double> splat (double 0x4010000000000000), %v172
  %v183 = fadd <8 x double> %v174, %v176
  %v184 = fadd <8 x double> %v183, %v178
  %v185 = fadd <8 x double> %v184, %v180
  %v186 = fsub <8 x double> %v182, %v185
  store <8 x double> %v186, ptr %v181, align 1
  %v187 = add nsw i64 %v166, 8
  store i64 %v187, ptr %v163
  br label %b164
b165:
  %v188 = getelementptr i8, ptr %v155, i64 6176
  store <8 x double> %v135, ptr %v188, align 1
  %v189 = add nsw i64 %v96, 1
  store i64 %v189, ptr %v93
  br label %b94
b95:
  %v191 = add i64 %v190, %v64
  %v192 = call i64 @llvm.smax.i64(i64 0, i64 %v191)
  %v193 = call i64 @llvm.smax.i64(i64 %v192, i64 %v53)
  %v194 = call i64 @llvm.smin.i64(i64 25, i64 %v87)
  %v195 = call i64 @llvm.smin.i64(i64 %v194, i64 %v54)
  store i64 %v193, ptr %v196
  br label %b197
b197:
  %v199 = load i64, ptr %v196
  %v200 = icmp sge i64 %v199, %v195
  br i1 %v200, label %b198, label %b201
b201:
  %v202 = load i64, ptr %v1
  %v203 = sub i64 %v202, 1609
  store i64 %v203, ptr %v1
  %v204 = load i64, ptr %v1
  %v205 = icmp slt i64 %v204, 0
  br i1 %v205, label %b206, label %b207, !prof !0
b206:
  store i64 524288, ptr %v1
  %v208 = call i64 @thalweg_poll(i64 %a1)
  %v209 = icmp slt i64 %v208, 0
  br i1 %v209, label %b210, label %b211
b210:
  %v212 = inttoptr i64 %a1 to ptr
  %v213 = load atomic i64, ptr %v212 seq_cst, align 8
  %v214 = icmp slt i64 %v213, 0
  %v215 = getelementptr i8, ptr %v212, i64 64
  %v216 = load atomic i64, ptr %v215 seq_cst, align 8
  %v217 = icmp sle i64 %v216, %v25
  %v218 = and i1 %v214, %v217
  br i1 %v218, label %b219, label %b220
b219:
  store i64 %v208, ptr %v0
  br label %b2
b221:
  br label %b220
b220:
  br label %b211
b211:
  br label %b207
b207:
  store i64 0, ptr %v222
  %v228 = mul i64 %v199, 6240
  %v230 = getelementptr i8, ptr %v8, i64 %v228
  %v236 = mul i64 %v199, 6720
  %v237 = getelementptr i8, ptr %v4, i64 %v236
  %v243 = mul i64 %v199, 5760
  %v244 = getelementptr i8, ptr %v12, i64 %v243
  br label %b223
b223:
  %v225 = load i64, ptr %v222
  %v226 = icmp sge i64 %v225, 22
  br i1 %v226, label %b224, label %b227
b227:
  %v229 = mul i64 %v225, 256
  %v231 = getelementptr i8, ptr %v230, i64 %v229
  %v232 = getelementptr i8, ptr %v231, i64 6480
  %v233 = load <32 x double>, ptr %v232, align 1
  %v234 = getelementptr i8, ptr %v231, i64 240
  %v235 = load <32 x double>, ptr %v234, align 1
  %v238 = getelementptr i8, ptr %v237, i64 %v229
  %v239 = getelementptr i8, ptr %v238, i64 13920
  %v240 = load <32 x double>, ptr %v239, align 1
  %v241 = getelementptr i8, ptr %v238, i64 7200
  %v242 = load <32 x double>, ptr %v241, align 1
  %v245 = getelementptr i8, ptr %v244, i64 %v229
  %v246 = fsub <32 x double> %v233, %v235
  %v247 = fsub <32 x double> %v240, %v242
  %v248 = fmul <32 x double> %v246, %v247
  %v249 = fcmp ogt <32 x double> %v248, splat (double 0x0000000000000000)
  %v250 = select <32 x i1> %v249, <32 x double> splat (double 0x0000000000000000), <32 x double> %v246
  store <32 x double> %v250, ptr %v245, align 1
  %v251 = add nsw i64 %v225, 1
  store i64 %v251, ptr %v222
  br label %b223
b224:
  store i64 704, ptr %v252
  br label %b253
b253:
  %v255 = load i64, ptr %v252
  %v256 = icmp sge i64 %v255, 720
  br i1 %v256, label %b254, label %b257
b257:
  %v258 = mul i64 %v255, 8
  %v259 = getelementptr i8, ptr %v230, i64 %v258
  %v260 = getelementptr i8, ptr %v259, i64 6480
  %v261 = load <8 x double>, ptr %v260, align 1
  %v262 = getelementptr i8, ptr %v259, i64 240
  %v263 = load <8 x double>, ptr %v262, align 1
  %v264 = getelementptr i8, ptr %v237, i64 %v258
  %v265 = getelementptr i8, ptr %v264, i64 13920
  %v266 = load <8 x double>, ptr %v265, align 1
  %v267 = getelementptr i8, ptr %v264, i64 7200
  %v268 = load <8 x double>, ptr %v267, align 1
  %v269 = getelementptr i8, ptr %v244, i64 %v258
  %v270 = fsub <8 x double> %v261, %v263
  %v271 = fsub <8 x double> %v266, %v268
  %v272 = fmul <8 x double> %v270, %v271
  %v273 = fcmp ogt <8 x double> %v272, splat (double 0x0000000000000000)
  %v274 = select <8 x i1> %v273, <8 x double> splat (double 0x0000000000000000), <8 x double> %v270
  store <8 x double> %v274, ptr %v269, align 1
  %v275 = add nsw i64 %v255, 8
  store i64 %v275, ptr %v252
  br label %b253
b254:
  %v276 = add nsw i64 %v199, 1
  store i64 %v276, ptr %v196
  br label %b197
b198:
  %v277 = add nsw i64 %v64, 1
  store i64 %v277, ptr %v61
  br label %b62
b63:
  %v278 = add nsw i64 %v22, 1
  store i64 %v278, ptr %v19
  br label %b20
b21:
  br label %b2
b2:
  %v279 = load i64, ptr %v0
  ret i64 %v279
b280:
  unreachable
}
define internal i64 @task2_line213(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v25 = alloca i64
  %v32 = alloca [6000 x i8], align 64
  %v50 = alloca i64
  %v74 = alloca i64
  %v99 = alloca i64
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
  %v98 = getelementptr i8, ptr %v32, i64 5936
  br label %b26
b26:
  %v28 = load i64, ptr %v25
  %v29 = icmp sge i64 %v28, %v24
  br i1 %v29, label %b27, label %b30
b30:
  %v31 = sub i64 %v28, 0
  %v33 = mul i64 %v28, 6240
  %v34 = getelementptr i8, ptr %v16, i64 %v33
  %v35 = getelementptr i8, ptr %v34, i64 12416
  %v36 = load <8 x double>, ptr %v35, align 1
  %v37 = getelementptr i8, ptr %v34, i64 12176
  %v38 = load <8 x double>, ptr %v37, align 1
  %v39 = mul i64 %v28, 6720
  %v40 = getelementptr i8, ptr %v4, i64 %v39
  %v41 = getelementptr i8, ptr %v40, i64 19856
  %v42 = load <8 x double>, ptr %v41, align 1
  %v43 = getelementptr i8, ptr %v40, i64 19616
  %v44 = load <8 x double>, ptr %v43, align 1
  %v45 = fsub <8 x double> %v36, %v38
  %v46 = fsub <8 x double> %v42, %v44
  %v47 = fmul <8 x double> %v45, %v46
  %v48 = fcmp ogt <8 x double> %v47, splat (double 0x0000000000000000)
  %v49 = select <8 x i1> %v48, <8 x double> splat (double 0x0000000000000000), <8 x double> %v45
  store i64 0, ptr %v50
  br label %b51
b51:
  %v53 = load i64, ptr %v50
  %v54 = icmp sge i64 %v53, 23
  br i1 %v54, label %b52, label %b55
b55:
  %v56 = mul i64 %v53, 256
  %v57 = getelementptr i8, ptr %v34, i64 %v56
  %v58 = getelementptr i8, ptr %v57, i64 6480
  %v59 = load <32 x double>, ptr %v58, align 1
  %v60 = getelementptr i8, ptr %v57, i64 6240
  %v61 = load <32 x double>, ptr %v60, align 1
  %v62 = getelementptr i8, ptr %v40, i64 %v56
  %v63 = getelementptr i8, ptr %v62, i64 13920
  %v64 = load <32 x double>, ptr %v63, align 1
  %v65 = getelementptr i8, ptr %v62, i64 13680
  %v66 = load <32 x double>, ptr %v65, align 1
  %v67 = getelementptr i8, ptr %v32, i64 %v56
  %v68 = fsub <32 x double> %v59, %v61
  %v69 = fsub <32 x double> %v64, %v66
  %v70 = fmul <32 x double> %v68, %v69
  %v71 = fcmp ogt <32 x double> %v70, splat (double 0x0000000000000000)
  %v72 = select <32 x i1> %v71, <32 x double> splat (double 0x0000000000000000), <32 x double> %v68
  store <32 x double> %v72, ptr %v67, align 1
  %v73 = add nsw i64 %v53, 1
  store i64 %v73, ptr %v50
  br label %b51
b52:
  store i64 736, ptr %v74
  br label %b75
b75:
  %v77 = load i64, ptr %v74
  %v78 = icmp sge i64 %v77, 744
  br i1 %v78, label %b76, label %b79
b79:
  %v80 = mul i64 %v77, 8
  %v81 = getelementptr i8, ptr %v34, i64 %v80
  %v82 = getelementptr i8, ptr %v81, i64 6480
  %v83 = load <8 x double>, ptr %v82, align 1
  %v84 = getelementptr i8, ptr %v81, i64 6240
  %v85 = load <8 x double>, ptr %v84, align 1
  %v86 = getelementptr i8, ptr %v40, i64 %v80
  %v87 = getelementptr i8, ptr %v86, i64 13920
  %v88 = load <8 x double>, ptr %v87, align 1
  %v89 = getelementptr i8, ptr %v86, i64 13680
  %v90 = load <8 x double>, ptr %v89, align 1
  %v91 = getelementptr i8, ptr %v32, i64 %v80
  %v92 = fsub <8 x double> %v83, %v85
  %v93 = fsub <8 x double> %v88, %v90
  %v94 = fmul <8 x double> %v92, %v93
  %v95 = fcmp ogt <8 x double> %v94, splat (double 0x0000000000000000)
  %v96 = select <8 x i1> %v95, <8 x double> splat (double 0x0000000000000000), <8 x double> %v92
  store <8 x double> %v96, ptr %v91, align 1
  %v97 = add nsw i64 %v77, 8
  store i64 %v97, ptr %v74
  br label %b75
b76:
  store <8 x double> %v49, ptr %v98, align 1
  store i64 0, ptr %v99
  %v109 = mul i64 %v28, 5760
  %v110 = getelementptr i8, ptr %v8, i64 %v109
  %v113 = getelementptr i8, ptr %v20, i64 %v109
  %v122 = getelementptr i8, ptr %v12, i64 %v109
  br label %b100
b100:
  %v102 = load i64, ptr %v99
  %v103 = icmp sge i64 %v102, 45
  br i1 %v103, label %b101, label %b104
b104:
  %v105 = mul i64 %v102, 128
  %v106 = getelementptr i8, ptr %v40, i64 %v105
  %v107 = getelementptr i8, ptr %v106, i64 13920
  %v108 = load <16 x double>, ptr %v107, align 1
  %v111 = getelementptr i8, ptr %v110, i64 %v105
  %v112 = load <16 x double>, ptr %v111, align 1
  %v114 = getelementptr i8, ptr %v113, i64 %v105
  %v115 = getelementptr i8, ptr %v114, i64 5760
  %v116 = load <16 x double>, ptr %v115, align 1
  %v117 = load <16 x double>, ptr %v114, align 1
  %v118 = getelementptr i8, ptr %v32, i64 %v105
  %v119 = getelementptr i8, ptr %v118, i64 240
  %v120 = load <16 x double>, ptr %v119, align 1
  %v121 = load <16 x double>, ptr %v118, align 1
  %v123 = getelementptr i8, ptr %v122, i64 %v105
  %v124 = fsub <16 x double> %v116, %v117
  %v125 = fadd <16 x double> %v124, %v120
  %v126 = fsub <16 x double> %v125, %v121
  %v127 = fmul <16 x double> %v112, %v126
  %v128 = fsub <16 x double> %v108, %v127
  store <16 x double> %v128, ptr %v123, align 1
  %v129 = add nsw i64 %v102, 1
  store i64 %v129, ptr %v99
  br label %b100
b101:
  %v130 = add nsw i64 %v28, 1
  store i64 %v130, ptr %v25
  br label %b26
b27:
  br label %b2
b2:
  %v131 = load i64, ptr %v0
  ret i64 %v131
b132:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
